"""What SOLVER adds to the schemas that all games share."""

from tableside_schemas.contract import GameContract
from tableside_schemas.fields import Lenient, flag, integer, many, nested, one_of, string, strings
from tableside_schemas.problems import Problem
from tableside_schemas.scores import PartScores
from tableside_schemas.sessions import HouseRules, Session
from tableside_schemas.solver import formulas
from tableside_schemas.solver.decks import NewDeck
from tableside_schemas.solver.enums import EQUIVALENCES, GUESS_COSTS, POINTS_FORMULAS, RESULTS
from tableside_schemas.solver.log import LOG_DATA
from tableside_schemas.solver.rounds import LateReveal, NextRound, Round, UnfinishedRound


class InSession(Lenient):
    round = nested(Round, "SOLVER: the latest round.", null=True)
    next_round = nested(NextRound, "SOLVER: the defaults and choices, while a round can start.", null=True)
    unfinished_rounds = many(
        UnfinishedRound,
        "SOLVER: up to three earlier rounds that lack their points or their reveal.",
        null=True,
    )
    late_reveal = nested(
        LateReveal, "SOLVER: an earlier round's rule, if the last move revealed it.", null=True
    )


class InHouseRules(Lenient):
    opening_card_counts = flag("H8. By default true.", required=False)
    guess_cost = one_of(GUESS_COSTS, "H9. By default `no_draw`.", required=False)
    points = one_of(POINTS_FORMULAS, "H14. By default `balanced`.", required=False)
    laps = integer("H15. By default 1.", span=(1, 5), required=False)
    equivalence = one_of(EQUIVALENCES, "H19. By default `always`.", required=False)
    aids = flag(
        "H20: whether there are trials and hints. By default true. In Competitive, false.", required=False
    )


class InPartScores(Lenient):
    result = one_of(RESULTS, "SOLVER only.", null=True)


class OfferedRule(Lenient):
    reading = string("The same text as in `suggestions`.")
    formula = formulas.formula("Its meaning.")
    unread = strings("The typed words that this reading leaves out.")


class InProblem(Lenient):
    column = integer("Where the first of the `unread` words stands, from 1.", required=False)
    suggestions = many(
        string(),
        "Up to five whole rules that may have been meant, best first. Each is read as it stands.",
        required=False,
    )
    unread = many(
        string(),
        "The typed words that the best suggestion leaves out. With none, the unknown words.",
        required=False,
    )
    offers = many(OfferedRule, "More about each of the `suggestions`, in the same order.", required=False)
    attribute = string(
        "With no suggestion: an attribute that the text names, as the composer labels it.", required=False
    )


CONTRACT = GameContract(
    id="solver",
    modes=("casual", "competitive", "cooperative"),
    prompts=(
        *("start_round", "write_rule", "open", "play", "act", "must_draw", "awaiting_master", "final_guess"),
        *("round_over", "match_over"),
    ),
    action_kinds=(
        *("start_round", "place_main", "place_error", "play_card", "draw", "swap", "pass", "guess"),
        *("ask_referee", "ask_master", "give_feedback", "reveal", "concede", "void"),
    ),
    log=LOG_DATA,
    members={Session: InSession, HouseRules: InHouseRules, PartScores: InPartScores, Problem: InProblem},
    codes={
        409: {
            "swap_used": "SOLVER: the Investigator has swapped in this round.",
            "empty_hand": "SOLVER: the move needs a card that is not in hand.",
            "card_already_played": "SOLVER: that physical card is already on a track.",
            "match_over": "SOLVER: the Competitive match has ended.",
            "master_turns_used": "SOLVER: the player has had all their turns as Master.",
            "human_master_needed": "SOLVER: Competitive has no computer Master.",
            "points_not_manual": "SOLVER: the session does not take entered points.",
            "not_in_round": "SOLVER: the player took no part in that round.",
            "deck_needed": "SOLVER: the automatic referee needs a deck.",
            "rule_needed": "SOLVER: no rule is written down.",
            "no_rule_found": "SOLVER: the computer has no rule for this deck.",
            "already_entered": "SOLVER: the session has entered that challenge before.",
            "challenge_closed": "SOLVER: the challenge takes no more tables.",
            "computer_decides": "SOLVER: nobody overrules the computer.",
            "differs_from_referee": "SOLVER: the call differs from the written rule. `overrule` insists.",
        },
        422: {
            "invalid_deck": "The deck cannot be built.",
            "rule_not_understood": "The text cannot be read as a rule; see `column` and `suggestions`.",
            "rule_too_complex": "The rule or the comparison is past the referee's limits.",
        },
    },
    refusals={"addPlayer": ("match_over",), "updatePlayer": ("match_over",), "createDeck": ("invalid_deck",)},
    new_deck=NewDeck,
    components=formulas.COMPONENTS,
)
