"""The action that follows a card: draw, swap or pass, and what a guess costs (S4, S6, H9 to H13)."""

from dataclasses import replace

from tableside.core.errors import Ruling
from tableside.core.messages import Text, say
from tableside.core.table import Actor, Decision
from tableside.games.solver.rules import dealing
from tableside.games.solver.rules.events import InvestigatorChanged
from tableside.games.solver.rules.match import Investigator, MatchTable, Round
from tableside.games.solver.rules.move import Move
from tableside.games.solver.rules.turn_order import at_the_table

_MUST_DRAW = say("You began the turn with no cards, so you can only draw.")


def to_player(round: Round, alone: Text, by_name: Text) -> Text:
    """The one player of a dealt round is spoken to, and may never have typed a name."""
    return alone if round.deal else by_name


def out_of_phase(table: MatchTable, round: Round) -> Ruling:
    """The refusal of a move that is not due, which says what is."""
    if round.outcome:
        return Ruling("S7", "wrong_phase", say("Round {number} is over.", number=round.number))
    if round.waiting_guess:
        return Ruling("S5", "wrong_phase", say("A guess is waiting for the Master's feedback."))
    if round.turn.player is None:
        return Ruling("S3", "wrong_phase", say("The round begins with its opening card."))
    name = table.roster.name(round.turn.player)
    if round.phase == "playing":
        said = to_player(round, say("Play a card first."), say("{name} plays a card first.", name=name))
        return Ruling("S4", "wrong_phase", said)
    if round.phase == "final_guesses":
        return Ruling(
            "S8",
            "wrong_phase",
            to_player(
                round,
                say("Only your final guess is left."),
                say("Only final guesses are left, and {name} is next.", name=name),
            ),
        )
    if round.turn.must_draw:
        return Ruling(
            "H11",
            "wrong_phase",
            to_player(round, _MUST_DRAW, say("{name} has no cards, and has to draw.", name=name)),
        )
    return Ruling(
        "S4",
        "wrong_phase",
        to_player(
            round,
            say("You have played a card. Now guess, draw or swap."),
            say("{name} has played a card, and now guesses, draws or swaps.", name=name),
        ),
    )


def check_action(table: MatchTable, round: Round, action: str) -> None:
    phase = round.phase
    if phase == "final_guesses" and action in ("guess", "pass"):
        return
    if phase != "acting":
        raise out_of_phase(table, round)
    investigator = round.to_move
    name = table.roster.name(investigator.player)
    if round.turn.must_draw and action in ("guess", "swap"):
        raise Ruling(
            "H11",
            "empty_hand",
            to_player(
                round, _MUST_DRAW, say("{name} began the turn with no cards, and has to draw.", name=name)
            ),
        )
    if action == "swap" and investigator.swapped:
        raise Ruling(
            "S6",
            "swap_used",
            to_player(
                round,
                say("You have already swapped in this round."),
                say("{name} has already swapped in this round.", name=name),
            ),
        )
    if action == "swap" and not investigator.hand:
        raise Ruling(
            "H10",
            "empty_hand",
            to_player(
                round, say("You have no cards to swap."), say("{name} has no cards to swap.", name=name)
            ),
        )
    if action == "guess" and guess_cost(table, round) > investigator.hand:
        raise Ruling(
            "H9",
            "empty_hand",
            to_player(
                round,
                say("A guess costs a card, and you have none."),
                say("A guess costs a card, and {name} has none.", name=name),
            ),
        )
    pile = dealing.pile_size(table, round)
    if action == "draw" and pile == 0:
        raise Ruling("H13", "wrong_phase", say("The pile is empty, so pass instead."))
    if action == "pass" and pile:
        raise Ruling("H13", "wrong_phase", say("You can pass only when the pile is empty."))


def guess_cost(table: MatchTable, round: Round) -> int:
    """The cards that a guess takes from the hand, beyond the draw that it passes up."""
    return int(table.setup.house_rules["guess_cost"] == "discard" and round.phase != "final_guesses")


def take_action(table: MatchTable, actor: Actor, number: int, type: str) -> Decision:
    move = Move(table, actor, number)
    if type == "draw":
        draw(move)
        return move.decision("card_drawn")
    check_action(table, move.round, type)
    investigator = move.round.to_move
    if type == "swap":
        dealing.swap(move)
        end_turn(move, replace(investigator, swapped=True))
        return move.decision("hand_swapped")
    end_turn(move, replace(investigator, found_pile_empty=move.round.phase == "acting"), passed=True)
    return move.decision("turn_passed")


def draw(move: Move) -> None:
    check_action(move.table, move.round, "draw")
    dealing.draw(move)
    for one in move.round.investigators:
        if one.found_pile_empty:
            move.record(InvestigatorChanged(move.round.number, replace(one, found_pile_empty=False)))
    end_turn(move, replace(move.round.to_move, hand=move.round.to_move.hand + 1))


def plays_after_draw(table: MatchTable, round: Round) -> str | None:
    """Whose card comes next if the player to act draws. None if there is no draw, or no card to follow it."""
    if round.phase != "acting" or dealing.pile_is_empty(table, round):
        return None
    present = at_the_table(round, table.roster)
    player = table.roster.next_after(round.turn.player, present.__contains__)
    # A physical card can be played as soon as it is drawn. A dealt one has to be shown first.
    plays_what_they_draw = player == round.turn.player and not round.deal
    return player if player and (present[player].hand or plays_what_they_draw) else None


def end_turn(move: Move, investigator: Investigator, *, passed: bool = False) -> None:
    round = move.round
    if round.turn.phase == "final_guesses":
        investigator = replace(investigator, final_used=True)
    elif passed and not investigator.hand:
        investigator = replace(investigator, passed_empty_handed=True)
    else:
        # Anything else breaks a row of empty-handed passes.
        if investigator.passed_empty_handed:
            investigator = replace(investigator, passed_empty_handed=False)
        for other in round.investigators:
            if other.passed_empty_handed and other.player != investigator.player:
                move.record(InvestigatorChanged(round.number, replace(other, passed_empty_handed=False)))
    move.record(InvestigatorChanged(round.number, investigator))
    move.pass_turn(investigator.player)
