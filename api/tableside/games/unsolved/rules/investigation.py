"""Rounds and the display (U4 to U6, H4, H6)."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from tableside.core.errors import NotFound, Ruling, bad_field
from tableside.core.messages import say, say_count
from tableside.core.roster import Roster
from tableside.core.table import Actor, Decision
from tableside.games.unsolved.rules.cards import card_id, check_in_chapter
from tableside.games.unsolved.rules.case import DISPLAY_LIMIT, CaseTable, Chapter, Round
from tableside.games.unsolved.rules.events import (
    LeadPassed,
    PhaseReached,
    RoundRecorded,
    SlotNamed,
    evolve_chapter,
)
from tableside.games.unsolved.rules.teams import next_lead


def deal(chapter: Chapter, roster: Roster) -> int:
    """One card a player, or what is left."""
    return min(len(roster.active), chapter.cards_left) if chapter.phase == "investigating" else 0


def rounds_in_all(chapter: Chapter, roster: Roster) -> int:
    """The rounds left follow from the cards left."""
    cards = deal(chapter, roster)
    return len(chapter.rounds) + (-(-chapter.cards_left // cards) if cards else 0)


def round_in_play(chapter: Chapter, roster: Roster, displayed: int, cards: Sequence[str] = ()) -> Round:
    if chapter.lead is None:
        raise Ruling("U4", "wrong_phase", say("The investigation is over, so there is no round to end."))
    players = tuple(player.id for player in roster.active)
    return Round(
        len(chapter.rounds) + 1,
        chapter.lead,
        players,
        deal(chapter, roster),
        displayed,
        tuple(map(card_id, cards)),
    )


def check_display(table: CaseTable, chapter: Chapter, played: Round) -> None:
    others = [other for other in chapter.rounds if other.number != played.number]
    if played.displayed > played.dealt:
        raise Ruling(
            "U5",
            "more_than_dealt",
            say_count(
                "This round deals only {count} card.", "This round deals only {count} cards.", played.dealt
            ),
        )
    free = DISPLAY_LIMIT - sum(other.displayed for other in others)
    if played.displayed > free:
        full = say("The display holds {limit} cards and is full.", limit=DISPLAY_LIMIT)
        room = say_count(
            "The display holds {limit} cards and has {count} slot left.",
            "The display holds {limit} cards and has {count} slots left.",
            free,
            limit=DISPLAY_LIMIT,
        )
        raise Ruling("U6", "display_full", room if free else full)
    shown = {card for other in others for card in other.cards}
    for card in played.cards:
        check_in_chapter(table.deck, card, chapter.number)
        if card in shown:
            raise Ruling("U6", "card_already_displayed", say("Card {card} is already on display.", card=card))
        shown.add(card)
    if played.cards and not played.places and len(played.cards) != played.displayed:
        raise bad_field(
            "cards",
            say_count(
                "Name the {count} displayed card, or none.",
                "Name all {count} displayed cards, or none.",
                played.displayed,
            ),
        )


def end_round(
    table: CaseTable,
    actor: Actor,
    number: int,
    displayed: int | None = None,
    cards: Sequence[str] | None = None,
) -> Decision:
    chapter = table.play.chapter(number)
    played = round_in_play(chapter, table.roster, _count(displayed, cards), cards or ())
    check_display(table, chapter, played)
    recorded = RoundRecorded(number, played)
    after = evolve_chapter(chapter, recorded)
    then = (
        LeadPassed(number, next_lead(after, table.roster, played.lead))
        if after.cards_left
        else PhaseReached(number, "answering")
    )
    return Decision("round_ended", (recorded, then))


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
    named = tuple(map(card_id, cards))
    played = replace(old, displayed=count, cards=named, places=())
    if 0 < len(named) < count <= DISPLAY_LIMIT:
        played = played.with_slots(_placed(named, old.slots, count))
    check_display(table, chapter, played)
    return Decision("round_corrected", (RoundRecorded(number, played),), announced=True)


def name_slot(table: CaseTable, actor: Actor, number: int, slot: int, card: str | None) -> Decision:
    chapter = table.play.chapter(number)
    if not 1 <= slot <= chapter.on_display:
        raise NotFound("slot_not_found", say("No card lies in slot {slot} of the display.", slot=slot))
    if card is not None:
        card = card_id(card)
        check_in_chapter(table.deck, card, number)
    named = SlotNamed(number, slot, card)
    after = evolve_chapter(chapter, named)
    for played in after.rounds:
        check_display(table, after, played)
    return Decision("slot_named", (named,))


def _placed(cards: Sequence[str], slots: Sequence[str | None], count: int) -> list[str | None]:
    """Each card stays in its slot. The others take the slots that had another number, then the blank ones."""
    old = [*slots, *[None] * count][:count]
    placed = [card if card in cards else None for card in old]
    free = sorted((place for place in range(count) if not placed[place]), key=lambda place: not old[place])
    for place, card in zip(free, (Counter(cards) - Counter(filter(None, placed))).elements(), strict=False):
        placed[place] = card
    return placed


def _count(displayed: int | None, cards: Sequence[str] | None) -> int:
    if displayed is not None:
        return displayed
    if cards is None:
        raise bad_field("displayed", say("Say how many cards went on display."))
    return len(cards)
