"""Checks an imported case for states that play could never reach."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from tableside.core.vault import Secret
from tableside.games.unsolved.rules import clues
from tableside.games.unsolved.rules.cards import CARDS_IN_A_CHAPTER, CHAPTERS, in_chapter
from tableside.games.unsolved.rules.case import (
    DISPLAY_LIMIT,
    MOST_RIGHT_ANSWERS,
    QUESTIONS,
    Case,
    CaseTable,
    Chapter,
    Round,
    teams_in,
)
from tableside.games.unsolved.rules.teams import MOST_PLAYERS


def audit(table: CaseTable, before: Case) -> Iterator[str]:
    numbers = [chapter.number for chapter in table.play.chapters]
    if numbers != sorted(set(numbers) & set(CHAPTERS)):
        yield "the chapters are out of order"
        return
    teams = teams_in(table.setup.mode)
    if len(table.roster.active) > MOST_PLAYERS or any(p.team not in teams for p in table.roster.players):
        yield "the players do not fit the game"
    if any(chapter.phase != "scored" for chapter in table.play.chapters[:-1]):
        yield "an earlier chapter was never scored"
    checked = {id(chapter) for chapter in before.chapters}
    for chapter in table.play.chapters:
        if id(chapter) not in checked or chapter is table.play.latest:
            faults = _faults(table, chapter)
            yield from (f"chapter {chapter.number} {fault}" for fault in faults if faults[fault])
        # An import's secrets are all there from the start, so a chapter's clues are checked when it begins.
        if chapter.id not in {old.id for old in before.chapters}:
            yield from (f"chapter {chapter.number} {fault}" for fault in _clue_faults(table, chapter))


def _faults(table: CaseTable, chapter: Chapter) -> dict[str, bool]:
    cards = [card for played in chapter.rounds for card in played.cards]
    investigating = chapter.phase == "investigating"
    teams = set(teams_in(table.setup.mode))
    everyone = {player.id for player in table.roster.players}
    active = {player.id for player in table.roster.active}
    answers = [(mark.team, mark.question) for mark in chapter.marks.values()]
    answers += [(s.team or "", s.question or 1) for s in table.vault.within(chapter.id).values()]
    counts = chapter.right_answers
    return {
        "deals more cards than it has": chapter.cards_left < int(investigating),
        "has too many cards on display": chapter.on_display > DISPLAY_LIMIT,
        "displays a card twice, or one of another chapter": len(cards)
        != len({card for card in cards if in_chapter(table.deck, card, chapter.number)}),
        "has an impossible round": any(
            played.number != number
            or not 0 <= played.displayed <= played.dealt <= len(played.players)
            or not _cards_fit(played)
            or not {played.lead, *played.players} <= set(chapter.team_of)
            for number, played in enumerate(chapter.rounds, start=1)
        ),
        "names an unknown player or team": chapter.teams != teams_in(table.setup.mode)
        or not set(chapter.team_of) <= everyone
        or not {*chapter.team_of.values(), *chapter.locks} <= teams,
        "leaves a player out": chapter.phase != "scored" and not active <= set(chapter.team_of),
        "has the wrong lead": chapter.lead not in (active if investigating else {None})
        or (investigating and {chapter.team_of.get(player) for player in active} != teams),
        "is marked before every lock": chapter.answers_open != (set(chapter.locks) == teams),
        "splits an answer impossibly": any(
            not chapter.answers_open
            or whole in chapter.marks
            or not all(0 <= part.start < part.end for part in parts)
            or any(one.end > other.start for one, other in pairwise(parts))
            for whole, parts in chapter.splits.items()
        ),
        "counts its solution impossibly": counts is not None
        and not (len(counts) == QUESTIONS and all(0 <= count <= MOST_RIGHT_ANSWERS for count in counts)),
        "has an answer to no question": any(t not in teams or not 1 <= q <= QUESTIONS for t, q in answers),
    }


def _cards_fit(played: Round) -> bool:
    if not played.places:
        return len(played.cards) in (0, played.displayed)
    places = {place for place in played.places if 0 <= place < played.displayed}
    return len(played.cards) == len(played.places) == len(places)


def _clue_faults(table: CaseTable, chapter: Chapter) -> Iterator[str]:
    secrets = clues.clue_secrets(table, chapter)
    if any(count > clues.MOST_CLUES for count in Counter(secret.team for secret in secrets).values()):
        yield f"has more than {clues.MOST_CLUES} clues of one team"
    if not all(_is_clue(table, secret, chapter) for secret in secrets):
        yield "has an impossible clue"


def _is_clue(table: CaseTable, secret: Secret, chapter: Chapter) -> bool:
    tags = secret.data or {}
    if tags.keys() != set(clues.TAGS) or secret.team not in chapter.teams or secret.question is not None:
        return False
    card, subject, questions = tags["card"], tags["subject"], tags["questions"]
    return (
        secret.key.removeprefix(clues.CLUE).isalnum()
        and 0 < len(secret.text) <= clues.LONGEST_CLUE
        and type(tags["round"]) is int
        and 0 <= tags["round"] <= CARDS_IN_A_CHAPTER
        and (card is None or (isinstance(card, str) and in_chapter(table.deck, card, chapter.number)))
        and (subject is None or (isinstance(subject, str) and 0 < len(subject) <= clues.LONGEST_SUBJECT))
        and isinstance(questions, list)
        and all(type(question) is int for question in questions)
        and questions == [question for question in range(1, QUESTIONS + 1) if question in questions]
    )
