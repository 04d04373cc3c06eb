"""Splitting an answer that names several things, so that each gets its own verdict (H1, H5)."""

import hashlib

from tableside.core.errors import Ruling, bad_field
from tableside.core.messages import say
from tableside.core.table import Actor, Decision, Json
from tableside.games.unsolved.rules import words
from tableside.games.unsolved.rules.case import CaseTable, Chapter, Mark, Part
from tableside.games.unsolved.rules.events import AnswerMarked, AnswerSplit, Event, evolve_chapter
from tableside.games.unsolved.rules.sheets import Answer, check_room, find_answer, sheet

MOST_PARTS = 20


def answer_view(chapter: Chapter, answer: Answer) -> Json:
    """With the pieces that one tap would split it into."""
    text = answer.text or ""
    spans = words.pieces(text) if chapter.answers_open else []
    parts = [_part(answer.id, span) for span in spans] if 1 < len(spans) <= MOST_PARTS else []
    return {
        "id": answer.id,
        "team": answer.team,
        "question": answer.question,
        "text": answer.text,
        "verdict": answer.verdict,
        "pieces": [{"id": part.id, "text": text[part.start : part.end]} for part in parts],
    }


def split_answer(table: CaseTable, actor: Actor, number: int, guess_id: str, texts: list[str]) -> Decision:
    chapter = table.play.chapter(number)
    chapter.must_be_open(say("An answer is split after the last lock."))
    texts = [text.strip() for text in texts]
    # Two phones may tap the same split at once.
    made = _parts_of(table, chapter, guess_id)
    if made and [part["text"] for part in made] == texts:
        return Decision("answer_split", reply={"items": made})
    if guess_id in chapter.splits:
        raise Ruling("H5", "answers_locked", say("That answer has already been split another way."))
    answer = find_answer(table, chapter, guess_id)
    spans = words.place(texts, answer.text or "")
    if spans is None:
        raise bad_field("texts", say("Each part is whole words of the locked answer, and no two overlap."))
    check_room(table, chapter, answer.team, len(spans) - 1)
    parts = tuple(_part(guess_id, span) for span in spans)
    split = AnswerSplit(number, guess_id, answer.team, answer.question, parts)
    events: list[Event] = [split]
    after = evolve_chapter(chapter, split)
    scored = chapter.phase == "scored"
    # A scored chapter has no unmarked answer, so its score stands until the table corrects the parts.
    for part in parts if scored else ():
        verdict = answer.verdict if answer.verdict and part is parts[0] else "void"
        marked = AnswerMarked(number, Mark(part.id, answer.team, answer.question, verdict, on_paper=False))
        events.append(marked)
        after = evolve_chapter(after, marked)
    reply = {"items": _parts_of(table, after, guess_id)}
    return Decision("answer_split", tuple(events), announced=scored, reply=reply)


def _parts_of(table: CaseTable, chapter: Chapter, guess_id: str) -> list[Json]:
    ids = {part.id for part in chapter.splits.get(guess_id, ())}
    return [answer_view(chapter, answer) for answer in sheet(table, chapter) if answer.id in ids]


def _part(whole: str, span: words.Span) -> Part:
    """Its id is known beforehand, so that a phone with no network can split an answer and mark the parts."""
    return Part(hashlib.sha256(f"{whole}{span}".encode()).hexdigest()[:16], *span)
