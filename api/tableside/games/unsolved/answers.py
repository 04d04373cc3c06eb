"""Writing answers and marking them (U9, U10, H1, H5). No text of theirs ever enters the log."""

from dataclasses import asdict, dataclass, replace

from tableside.core.errors import Conflict, NotFound, Ruling, bad_field
from tableside.core.table import Actor, Decision
from tableside.core.vault import Secret, SecretErased
from tableside.games.unsolved.case import CaseTable, Chapter, Mark, Verdict
from tableside.games.unsolved.events import AnswerMarked, MarkRemoved
from tableside.games.unsolved.locks import FROZEN, must_be_in_team

MOST_ANSWERS = 200


@dataclass(frozen=True, slots=True)
class Answer:
    id: str
    team: str
    question: int
    text: str | None
    verdict: Verdict | None


def sheet(table: CaseTable, chapter: Chapter) -> list[Answer]:
    """Every team's answers, typed ones first, in the order they were given."""
    answers = {
        key: Answer(key, secret.team, secret.question, secret.text, None)
        for key, secret in table.vault.within(chapter.id).items()
        if secret.team and secret.question
    }
    for id, mark in chapter.marks.items():
        text = answers[id].text if id in answers else None
        answers[id] = Answer(id, mark.team, mark.question, text, mark.verdict)
    return list(answers.values())


def read_answers(table: CaseTable, actor: Actor, number: int, team: str | None = None) -> list[Answer]:
    chapter = table.play.chapter(number)
    teams = chapter.teams if team is None else (team,)
    readable = [team for team in teams if actor.holds(chapter.members(team)) or chapter.answers_open]
    if team and not readable:
        must_be_in_team(chapter, actor, team)
    return [answer for answer in sheet(table, chapter) if answer.team in readable]


def add_answer(
    table: CaseTable,
    actor: Actor,
    number: int,
    team: str,
    question: int,
    text: str | None = None,
    verdict: Verdict | None = None,
) -> Decision:
    chapter = table.play.chapter(number)
    chapter.members(team)
    _check_one_of(text, verdict)
    answer = Answer(actor.new_id(), team, question, None, None)
    if verdict:
        chapter.must_be("marking", "U10", "Answers on paper are marked after the last lock, until the score.")
        if not chapter.locks[team]:
            raise Ruling(
                "H5", "answers_locked", f"{chapter.team_name(team)} typed its answers, and they are frozen."
            )
        decision = _mark(chapter, actor, answer, verdict)
    else:
        decision = _write(table, chapter, actor, replace(answer, text=text))
    if sum(other.team == team for other in sheet(table, chapter)) >= MOST_ANSWERS:
        raise Conflict("limit_reached", f"A team gives at most {MOST_ANSWERS} answers a chapter.")
    return decision


def update_answer(
    table: CaseTable,
    actor: Actor,
    number: int,
    guess_id: str,
    text: str | None = None,
    verdict: Verdict | None = None,
) -> Decision:
    chapter = table.play.chapter(number)
    answer = _find(table, chapter, guess_id)
    _check_one_of(text, verdict)
    if verdict is None:
        return _write(table, chapter, actor, replace(answer, text=text))
    if not chapter.answers_open:
        raise Ruling("U10", "wrong_phase", "The envelope stays shut until every team has locked its answers.")
    return _mark(chapter, actor, answer, verdict)


def remove_answer(table: CaseTable, actor: Actor, number: int, guess_id: str) -> Decision:
    chapter = table.play.chapter(number)
    answer = _find(table, chapter, guess_id)
    if guess_id in chapter.marks and chapter.marks[guess_id].on_paper:
        chapter.must_be("marking", "H5", "The chapter is scored. Correct the verdict, or void it.")
        text = f"{chapter.team_name(answer.team)}, question {answer.question}: a mark was removed."
        return Decision("mark_removed", text, (MarkRemoved(number, guess_id),), reply=asdict(answer))
    _check_may_write(table, chapter, actor, answer.team)
    return Decision("answer_removed", None, facts=(SecretErased(chapter.id, guess_id),), reply=asdict(answer))


def _write(table: CaseTable, chapter: Chapter, actor: Actor, answer: Answer) -> Decision:
    _check_may_write(table, chapter, actor, answer.team)
    secret = Secret(chapter.id, answer.id, answer.text or "", team=answer.team, question=answer.question)
    return Decision("answer_written", None, facts=(secret,), reply=asdict(answer))


def _mark(chapter: Chapter, actor: Actor, answer: Answer, verdict: Verdict) -> Decision:
    mark = Mark(answer.id, answer.team, answer.question, verdict, on_paper=answer.text is None)
    text = f"{chapter.team_name(answer.team)}, question {answer.question}: an answer was marked {verdict}."
    # A host with no seat may mark, but may not read.
    shown = replace(answer, verdict=verdict, text=answer.text if actor.seats else None)
    events = (AnswerMarked(chapter.number, mark),)
    return Decision("answer_marked", text, events, announced=chapter.phase == "scored", reply=asdict(shown))


def _check_may_write(table: CaseTable, chapter: Chapter, actor: Actor, team: str) -> None:
    if chapter.members(team):
        must_be_in_team(chapter, actor, team)
    if chapter.phase == "investigating":
        raise Ruling("U9", "wrong_phase", "The questions are answered after the last round.")
    if chapter.answers_open or table.vault.marked(chapter.id, FROZEN):
        raise Ruling("H5", "answers_locked", "The last lock froze the answers for good.")
    if team in chapter.locks:
        raise Ruling(
            "H5", "answers_locked", f"{chapter.team_name(team)} has locked its answers. Unlock them first."
        )


def _find(table: CaseTable, chapter: Chapter, guess_id: str) -> Answer:
    for answer in sheet(table, chapter):
        if answer.id == guess_id:
            return answer
    raise NotFound("guess_not_found", f"Chapter {chapter.number} has no such answer.")


def _check_one_of(text: str | None, verdict: Verdict | None) -> None:
    if (text is None) == (verdict is None):
        raise bad_field("text", "Give either a text or a verdict.")
