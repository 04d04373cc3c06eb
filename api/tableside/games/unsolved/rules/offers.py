"""The buttons of each phase, with the rule's reason for each one that is disabled."""

from collections.abc import Iterator
from functools import cache

from tableside.core.game import Confirmation, Offer, objection
from tableside.core.messages import Text, listed, say, say_count
from tableside.games.unsolved.rules.cards import LAST_CHAPTER
from tableside.games.unsolved.rules.case import CaseTable, Chapter, Round
from tableside.games.unsolved.rules.chapters import check_may_finish, check_may_start
from tableside.games.unsolved.rules.investigation import check_display, round_in_play
from tableside.games.unsolved.rules.locks import is_last_lock
from tableside.games.unsolved.rules.teams import check_may_lead

_LAST_LOCK = Confirmation(
    say("This is the last lock. It opens all answers, and none can be changed afterwards."),
    say("Lock the answers"),
)


def offers(table: CaseTable) -> Iterator[Offer]:
    chapter = table.play.in_play
    if chapter is None:
        yield from _between_chapters(table)
    elif chapter.phase == "investigating":
        yield from _investigating(table, chapter)
    elif chapter.phase == "answering":
        yield from _answering(chapter)
    else:
        where, body = {"number": chapter.number}, {"phase": "scored"}
        reason = objection(check_may_finish, table, chapter)
        yield Offer(
            "finish_marking",
            say("Finish marking"),
            "updateChapter",
            where,
            body,
            reason,
            _if_unmarked(chapter),
        )


def _if_unmarked(chapter: Chapter) -> Confirmation | None:
    marked = {mark.team for mark in chapter.marks.values()}
    names = [chapter.team_name(team) for team in chapter.teams if team not in marked]
    text = say_count(
        "{teams} has no marked answer, and would score 0.",
        "{teams} have no marked answer, and would score 0.",
        len(names),
        teams=listed(names),
    )
    return Confirmation(text, say("Finish marking")) if names else None


def _between_chapters(table: CaseTable) -> Iterator[Offer]:
    for number in range(table.play.next_number, LAST_CHAPTER + 1):
        reason = objection(check_may_start, table, number, False)
        yield Offer(
            "start_chapter",
            say("Start chapter {number}", number=number),
            "startChapter",
            {},
            {"number": number},
            reason,
        )
        body = {"number": number, "score_only": True}
        yield Offer(
            "score_chapter", say("Just score chapter {number}", number=number), "startChapter", {}, body
        )


def _investigating(table: CaseTable, chapter: Chapter) -> Iterator[Offer]:
    where = {"number": chapter.number}
    due = round_in_play(chapter, table.roster, 0)
    for count in range(due.dealt + 1):
        played = Round(due.number, due.lead, due.players, due.dealt, count, cards=())
        reason = objection(check_display, table, chapter, played)
        yield Offer("end_round", _display(count), "endChapterRound", where, {"displayed": count}, reason)
    for player in table.roster.active:
        if player.id != chapter.lead:
            reason = objection(check_may_lead, chapter, table.roster, player.id)
            yield Offer(
                "set_lead",
                say("{name} leads", name=player.name),
                "updateChapter",
                where,
                {"lead": player.id},
                reason,
            )
    left = say_count(
        "This ends the investigation for everyone, with {count} card not logged.",
        "This ends the investigation for everyone, with {count} cards not logged.",
        chapter.cards_left,
    )
    confirm = Confirmation(left, say("Skip to the questions"))
    yield Offer(
        "skip_to_answers",
        say("Skip to the questions"),
        "updateChapter",
        where,
        {"phase": "answering"},
        confirm=confirm,
    )


@cache
def _display(count: int) -> Text:
    return say("Display {number}", number=count) if count else say("Display none")


def _answering(chapter: Chapter) -> Iterator[Offer]:
    for team in chapter.teams:
        where = {"number": chapter.number, "team": team}
        name, seats = chapter.team_name(team), chapter.members(team)
        if team in chapter.locks:
            yield Offer("unlock", say("{team}: unlock", team=name), "unlockAnswers", where, seats=seats)
            continue
        confirm = _LAST_LOCK if is_last_lock(chapter, team) else None
        for kind, label, on_paper in (
            ("lock", say("{team}: lock answers", team=name), False),
            ("lock_on_paper", say("{team}: answered on paper", team=name), True),
        ):
            body = {"on_paper": on_paper}
            yield Offer(kind, label, "lockAnswers", where, body, confirm=confirm, seats=seats)
