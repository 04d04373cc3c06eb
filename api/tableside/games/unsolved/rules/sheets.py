"""A chapter's answer sheets, and who may write on one (U9, H5)."""

from dataclasses import replace

from tableside.core.errors import Conflict, NotFound, Ruling, limit_reached
from tableside.core.immutable import immutable
from tableside.core.messages import say
from tableside.core.table import Actor, Right
from tableside.games.unsolved.rules.case import CaseTable, Chapter, Verdict

MOST_ANSWERS = 200
FROZEN = "frozen"
DRAFT = "draft/"


@immutable
class Answer:
    id: str
    team: str
    question: int
    text: str | None
    verdict: Verdict | None


def sheet(table: CaseTable, chapter: Chapter) -> list[Answer]:
    """Every team's answers, typed ones first, in the order they were given. Parts replace a split one."""
    typed = [
        Answer(key, secret.team, secret.question, secret.text, None)
        for key, secret in table.vault.within(chapter.id).items()
        if secret.team and secret.question and not key.startswith(DRAFT)
    ]
    answers: dict[str, Answer] = {}
    splits, waiting = dict(chapter.splits), typed[::-1]
    while waiting:
        answer = waiting.pop()
        if parts := splits.pop(answer.id, None):
            whole = answer.text or ""
            waiting += [replace(answer, id=one.id, text=whole[one.start : one.end]) for one in parts[::-1]]
        else:
            answers[answer.id] = answer
    for id, mark in chapter.marks.items():
        text = answers[id].text if id in answers else None
        answers[id] = Answer(id, mark.team, mark.question, text, mark.verdict)
    return list(answers.values())


def find_answer(table: CaseTable, chapter: Chapter, guess_id: str) -> Answer:
    for answer in sheet(table, chapter):
        if answer.id == guess_id:
            return answer
    if guess_id in chapter.splits:
        raise NotFound("guess_not_found", say("That answer has been split, so mark its parts."))
    raise NotFound("guess_not_found", say("Chapter {number} has no such answer.", number=chapter.number))


def wording(text: str) -> str:
    """Answers that differ only in letter case and spacing are the same answer."""
    return " ".join(text.casefold().split())


def check_base(base: str | None, stored: str, new: str) -> None:
    """A rewording must not replace one that its writer never saw. Only the text's own team may be told so."""
    if base is not None and wording(stored) not in (wording(base), wording(new)):
        raise Conflict(
            "reworded_meanwhile",
            say("Another phone has changed that text meanwhile. Sent again, yours is added beside it."),
        )


def already_given(
    table: CaseTable, chapter: Chapter, actor: Actor, team: str, question: int, text: str
) -> Answer | None:
    """Looks only for the team's own players, since finding an answer reveals it."""
    if not actor.holds(chapter.members(team)):
        return None
    own = (answer for answer in sheet(table, chapter) if (answer.team, answer.question) == (team, question))
    wanted = wording(text)
    return next((answer for answer in own if answer.text and wording(answer.text) == wanted), None)


def draft_key(team: str, id: str) -> str:
    return f"{DRAFT}{team}/{id}"


def must_be_in_team(chapter: Chapter, actor: Actor, team: str) -> Right:
    members = chapter.members(team)
    detail = say("{team} alone writes, locks and unlocks its answers.", team=chapter.team_name(team))
    actor.must_hold(members, detail, rule="H5")
    return Right(seats=members)


def check_may_write(table: CaseTable, chapter: Chapter, actor: Actor, team: str) -> None:
    if chapter.members(team):
        must_be_in_team(chapter, actor, team)
    if chapter.phase == "investigating":
        raise Ruling("U9", "wrong_phase", say("The questions are answered after the last round."))
    if chapter.answers_open or table.vault.marked(chapter.id, FROZEN):
        raise Ruling("H5", "answers_locked", say("The last lock froze the answers for good."))
    if team in chapter.locks:
        detail = say("{team} has locked its answers. Unlock them first.", team=chapter.team_name(team))
        raise Ruling("H5", "answers_locked", detail)


def check_room(table: CaseTable, chapter: Chapter, team: str, more: int) -> None:
    if sum(answer.team == team for answer in sheet(table, chapter)) + more > MOST_ANSWERS:
        raise limit_reached(say("A team gives at most {most} answers a chapter.", most=MOST_ANSWERS))
