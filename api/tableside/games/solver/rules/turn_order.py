"""Whose turn it is (S4, S8, H11 to H13, H16)."""

from tableside.core.roster import Roster
from tableside.core.table import Setup
from tableside.games.solver.rules.match import CARD_LIMIT, Investigator, Round, Turn, counted_cards


def at_the_table(round: Round, roster: Roster) -> dict[str, Investigator]:
    """The Investigators who have not left."""
    active = roster.active_ids
    return {one.player: one for one in round.investigators if one.player in active}


def last_card_is_down(setup: Setup, round: Round) -> bool:
    return counted_cards(setup, len(round.cards)) >= CARD_LIMIT


def next_turn(setup: Setup, round: Round, roster: Roster, after: str | None) -> Turn:
    present = at_the_table(round, roster)
    if (
        round.turn.phase == "final_guesses"
        or last_card_is_down(setup, round)
        or all(one.passed_empty_handed for one in present.values())
    ):
        return _next_final_guess(round, roster, present)
    player = next(player.id for player in roster.left_of(after) if player.id in present)
    return Turn("playing", player) if present[player].hand else Turn("acting", player, must_draw=True)


def _next_final_guess(round: Round, roster: Roster, present: dict[str, Investigator]) -> Turn:
    player = roster.next_after(
        round.cards[-1].player, lambda id: id in present and not present[id].final_used
    )
    return Turn("final_guesses", player) if player else Turn("spent")
