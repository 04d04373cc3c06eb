"""Rounds and the display (U4 to U6, H4, H6)."""

from collections.abc import Sequence
from dataclasses import replace

from tableside.core.errors import Ruling, bad_field
from tableside.core.phrasing import counted
from tableside.core.roster import Roster
from tableside.core.table import Actor, Decision
from tableside.games.unsolved.cards import card_id, in_chapter
from tableside.games.unsolved.case import DISPLAY_LIMIT, CaseTable, Chapter, Round
from tableside.games.unsolved.events import LeadPassed, PhaseReached, RoundRecorded, evolve_chapter
from tableside.games.unsolved.teams import next_lead


def deal(chapter: Chapter, roster: Roster) -> int:
    """One card a player, or what is left."""
    return min(len(roster.active), chapter.cards_left) if chapter.phase == "investigating" else 0


def rounds_in_all(chapter: Chapter, roster: Roster) -> int:
    """The rounds left follow from the cards left."""
    cards = deal(chapter, roster)
    return len(chapter.rounds) + (-(-chapter.cards_left // cards) if cards else 0)


def round_in_play(chapter: Chapter, roster: Roster, displayed: int, cards: Sequence[str] = ()) -> Round:
    if chapter.lead is None:
        raise Ruling("U4", "wrong_phase", "The investigation is over, so there is no round to end.")
    players = tuple(player.id for player in roster.active)
    return Round(
        len(chapter.rounds) + 1,
        chapter.lead,
        players,
        deal(chapter, roster),
        displayed,
        tuple(map(card_id, cards)),
    )


def check_display(chapter: Chapter, played: Round) -> None:
    others = [other for other in chapter.rounds if other.number != played.number]
    if played.displayed > played.dealt:
        raise Ruling("U5", "more_than_dealt", f"This round deals only {counted(played.dealt, 'card')}.")
    free = DISPLAY_LIMIT - sum(other.displayed for other in others)
    if played.displayed > free:
        room = f"has {counted(free, 'slot')} left" if free else "is full"
        raise Ruling("U6", "display_full", f"The display holds {DISPLAY_LIMIT} cards and {room}.")
    shown = {card for other in others for card in other.cards}
    for card in played.cards:
        if not in_chapter(card, chapter.number):
            raise Ruling("U2", "card_not_in_chapter", f"Card {card} is not in chapter {chapter.number}.")
        if card in shown:
            raise Ruling("U6", "card_already_displayed", f"Card {card} is already on display.")
        shown.add(card)
    if played.cards and len(played.cards) != played.displayed:
        raise bad_field("cards", f"Name all {counted(played.displayed, 'displayed card')}, or none.")


def end_round(
    table: CaseTable,
    actor: Actor,
    number: int,
    displayed: int | None = None,
    cards: Sequence[str] | None = None,
) -> Decision:
    chapter = table.play.chapter(number)
    played = round_in_play(chapter, table.roster, _count(displayed, cards), cards or ())
    check_display(chapter, played)
    recorded = RoundRecorded(number, played)
    after = evolve_chapter(chapter, recorded)
    then = (
        LeadPassed(number, next_lead(after, table.roster, played.lead))
        if after.cards_left
        else PhaseReached(number, "answering")
    )
    text = f"Round {played.number}: {counted(played.displayed, 'card')} went on display."
    return Decision("round_ended", text, (recorded, then))


def correct_round(
    table: CaseTable,
    actor: Actor,
    number: int,
    round_number: int,
    displayed: int | None = None,
    cards: Sequence[str] | None = None,
) -> Decision:
    chapter = table.play.chapter(number)
    old = chapter.round(round_number)
    if displayed is None and cards is not None and not cards:
        displayed = old.displayed  # Forgetting the numbers takes no card off the display.
    count = _count(displayed, cards)
    if cards is None:
        cards = old.cards if count == old.displayed else ()
    played = replace(old, displayed=count, cards=tuple(map(card_id, cards)))
    check_display(chapter, played)
    text = f"Round {round_number} was corrected: {counted(count, 'card')} on display."
    return Decision("round_corrected", text, (RoundRecorded(number, played),), announced=True)


def _count(displayed: int | None, cards: Sequence[str] | None) -> int:
    if displayed is not None:
        return displayed
    if cards is None:
        raise bad_field("displayed", "Say how many cards went on display.")
    return len(cards)
