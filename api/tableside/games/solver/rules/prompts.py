"""What happens next in a match, in one line."""

from tableside.core.messages import Text, listed, say, say_count, sentences
from tableside.core.ranks import in_points
from tableside.games.solver.rules.challenge_marks import RULE_IS_SEALED, sealed
from tableside.games.solver.rules.dealing import pile_size
from tableside.games.solver.rules.log import how_it_ended
from tableside.games.solver.rules.match import CARD_LIMIT, HAND, MatchTable, Round, counted_cards, deck_of
from tableside.games.solver.rules.rounds import next_master
from tableside.games.solver.rules.scoring import match_over, match_scores, round_awaiting_points
from tableside.games.solver.rules.secret_rule import can_reveal, referee_of, written_rule


def prompt(table: MatchTable) -> tuple[str, Text]:
    round = table.play.latest
    if round is None or round.outcome:
        alone = table.deck and len(table.roster.active) == 1
        computer = table.setup.mode != "competitive" and (alone or (round and round.master is None))
        code, step = between_rounds(table, None if computer else next_master(table))
        return code, sentences(_result(table), step)
    master = table.roster.name(round.master) if round.master else say("Master")
    if guess := round.waiting_guess:
        name = table.roster.name(guess.player)
        return "awaiting_master", say("{master}: answer {name}'s guess.", master=master, name=name)
    if round.deal:
        return _dealt_turn(table, round)
    if round.turn.player:
        return _turn(table, round, table.roster.name(round.turn.player))
    if referee_of(table, round) == "master":
        return "open", say(
            "{master}: think of a rule, then turn up the opening card and place it.", master=master
        )
    if round.master and written_rule(table, round) is None:
        return "write_rule", say("{master}: write or pick the secret rule.", master=master)
    return "open", say("Turn up the opening card and name it.")


def _result(table: MatchTable) -> Text | None:
    round = table.play.latest
    if round is None or round.outcome is None:
        return None
    solver = round.outcome.solver and table.roster.name(round.outcome.solver)
    return how_it_ended(round.number, round.outcome, solver)


def between_rounds(table: MatchTable, next_master: str | None) -> tuple[str, Text]:
    """What is left to do, without the last round's result. A `next_master` of None is the computer."""
    round, next_up = table.play.latest, _next_up(table, next_master)
    if round is None or round.outcome is None:
        return "start_round", sentences(say("Deal {cards} cards to each Investigator.", cards=HAND), next_up)
    telling = reveal_prompt(table, round)
    unpaid, over = round_awaiting_points(table), match_over(table)
    if unpaid and (over or unpaid is round):
        return "round_over", sentences(
            telling, say("Enter the points of round {number}.", number=unpaid.number)
        )
    if over:
        return "match_over", sentences(telling, _winners(table))
    return "round_over", sentences(telling, next_up)


def deck_warnings(table: MatchTable) -> list[Text]:
    round = table.play.in_play
    deck = deck_of(table, round) if round else table.deck
    if deck is None:
        return []
    size = len(deck.cards)
    hands = len(round.investigators) if round else max(len(table.roster.active) - 1, 1)
    if size < (needed := hands * HAND + 1):
        return [
            say(
                "The deck is too small to deal: it has {cards} cards, and this table needs {needed} to "
                "begin.",
                cards=size,
                needed=needed,
            )
        ]
    if counted_cards(table.setup, size) < CARD_LIMIT:
        return [
            say(
                "The deck has only {cards} cards, so it runs out before card {limit}. Pass when it has.",
                cards=size,
                limit=CARD_LIMIT,
            )
        ]
    return []


def _turn(table: MatchTable, round: Round, name: str) -> tuple[str, Text]:
    if round.phase == "final_guesses":
        return "final_guess", say("{name}: your final guess.", name=name)
    if round.phase == "playing":
        number = counted_cards(table.setup, len(round.cards) + 1)
        return "play", say(
            "{name}: play card {number} of {limit}.", name=name, number=number, limit=CARD_LIMIT
        )
    if round.turn.must_draw:
        return "must_draw", say("{name} has no cards, and draws, by a house rule.", name=name)
    return "act", say("{name}: guess, draw or swap.", name=name)


def _dealt_turn(table: MatchTable, round: Round) -> tuple[str, Text]:
    if round.phase == "final_guesses":
        return "final_guess", say("Make your final guess.")
    if round.phase == "playing":
        number = counted_cards(table.setup, len(round.cards) + 1)
        return "play", say("Play card {number} of {limit} from your hand.", number=number, limit=CARD_LIMIT)
    empty = not pile_size(table, round)
    if round.turn.must_draw:
        return "must_draw", say("No cards are left, so pass.") if empty else say(
            "You have no cards, and draw, by a house rule."
        )
    return "act", say("The pile is empty. Guess or pass.") if empty else say("Guess, draw or swap.")


def reveal_prompt(table: MatchTable, round: Round) -> Text | None:
    """S7 and S8: a round ends with its rule out in the open."""
    if sealed(table, round):
        return RULE_IS_SEALED
    if round.master is None or round.void or round.revealed is not None:
        return None
    name = table.roster.name(round.master)
    if can_reveal(table, round):
        return say("{master}: reveal the rule.", master=name)
    return say("{master}: tell everyone the rule.", master=name)


def _next_up(table: MatchTable, master: str | None) -> Text:
    if len(table.roster.active) < (2 if master else 1):
        return say("Add a player to start a round.")
    if master is None:
        return say("The computer can be your Master.")
    return say("{name} is due to be Master.", name=table.roster.name(master))


def _winners(table: MatchTable) -> Text:
    scores = match_scores(table)
    return say_count(
        "{names} wins the match with {points}.",
        "{names} share the match with {points}.",
        len(scores["winners"]),
        names=listed(table.roster.name(player) for player in scores["winners"]),
        points=in_points(scores["standings"][0]["points"]),
    )
