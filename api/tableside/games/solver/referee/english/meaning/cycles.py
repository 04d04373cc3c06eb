"""Finds lists of steps that repeat: "alternate odd and even", "red, red, black, and so on"."""

from dataclasses import dataclass, field
from itertools import combinations, pairwise

import numpy as np

from tableside.core.messages import say
from tableside.games.solver.referee.english.meaning.descriptions import topic
from tableside.games.solver.referee.english.meaning.scope import Reader, Scope
from tableside.games.solver.referee.english.meaning.single_words import word_test
from tableside.games.solver.referee.english.refusals import NotUnderstood
from tableside.games.solver.referee.english.tokens.numbers import Numerals
from tableside.games.solver.referee.english.tokens.token import Token, fused, of_kind
from tableside.games.solver.referee.logic import formula as f
from tableside.games.solver.referee.logic.scene import inputs, picks

_WORK_PER_TOKEN = 1000
_ANNOUNCE = ("ORDER", "REPEAT", "ALTERNATE")
_LEAD: tuple[str, ...] = (*_ANNOUNCE, "CARD", "ATTR", "VERB", "FOLLOW", "IN", "THROUGH", "THIS", "GOES")
_LEAD += ("BETWEEN", "COLON", "AFTER", "OF", "PLAYED", "ONTRACK")
_BETWEEN_STEPS = ("COMMA", "ARROW", "THEN", "BACKTO", "FOLLOWED", "AND", "WITH", "OR", "TO", "DASH")
_CLOSING = (*_ANNOUNCE, "ANYWHERE", "AGAIN", "EACHTIME", "ETC")
_TAIL = (*_CLOSING, "COMMA", "AND", "THEN", "ARROW", "VERB", "IN", "THAT")
_BEFORE = ("STOP", "COLON", "COMMA", "AND", "BUT", "OTHERWISE", "LATER", "THEN")
_AFTER = ("STOP", "COMMA", "AND", "BUT", "START", "GROUP", "UNLESS")
_WORDS = ("VALUE", "KIND", "NUMS", "GROUP")


@dataclass
class _Step:
    tests: list[f.Formula] = field(default_factory=list)
    times: int = 1


def with_cycles(tokens: list[Token], reader: Reader) -> list[Token]:
    result: list[Token] = []
    place = 0
    while place < len(tokens):
        found = _pattern(tokens, place, reader) if not place or tokens[place - 1].kind in _BEFORE else None
        token, place = found or (tokens[place], place + 1)
        result.append(token)
        if (
            found
            and place < len(tokens)
            and tokens[place - 1].kind == "ETC"
            and tokens[place].kind not in _AFTER
        ):
            result.append(fused("STOP", [tokens[place - 1]]))
    return result


def _run(tokens: list[Token], start: int, kinds: tuple[str, ...]) -> int:
    end = start
    while end < len(tokens) and tokens[end].kind in kinds and "not" not in tokens[end].marks:
        end += 1
    return end


def _pattern(tokens: list[Token], start: int, reader: Reader) -> tuple[Token, int] | None:
    reader.budget.spend((len(tokens) - start) * _WORK_PER_TOKEN)
    first = _run(tokens, start, _LEAD)
    lead = tokens[start:first]
    announced = of_kind(lead, *_ANNOUNCE)
    if not announced and any(token.kind not in ("CARD", "ATTR", "VERB", "GOES", "COLON") for token in lead):
        return None
    end = first
    for place in range(first, len(tokens)):
        token = tokens[place]
        if token.kind in _WORDS or (token.kind in ("CARD", "ATTR") and end == place > first):
            end = place + 1
        elif token.kind not in (*_BETWEEN_STEPS, "NON", "ATTR", "CARD") and not (
            token.value == ">" and "sign" in token.marks
        ):
            break
    closing = [
        place
        for place in range(end, _run(tokens, end, _TAIL))
        if tokens[place].kind in _CLOSING
        and (
            "stop" in tokens[place].marks or all(one.kind in _AFTER for one in tokens[place + 1 : place + 2])
        )
    ]
    last = closing[-1] + 1 if closing else end
    body = tokens[first:end]
    declared = announced or of_kind(tokens[end:last], *_ANNOUNCE, "ETC") or len(of_kind(body, "ARROW")) > 1
    alone = all(token.kind == "STOP" for token in tokens[start - 1 : start] + tokens[last : last + 1])
    if not body or not (declared or (alone and _speaks_for_itself(body))):
        return None
    before = [token.kind for token in tokens[:start] if token.kind not in ("COMMA", "THEN", "AND")]
    if of_kind(body, *_WORDS)[0].kind == "NUMS" and before[-1:] == ["NUMS"]:
        return None  # "Up by 1, then 2, then 3"
    counts = [
        word.value.single
        for word, after in pairwise(body)
        if word.kind == "NUMS" and after.kind in ("VALUE", "KIND")
    ]
    if len(set(counts)) == len(counts) > 2 and of_kind(tokens[end:last], "ETC"):
        raise NotUnderstood(say("These runs may go on growing. If they repeat, say “repeat”."), body[0].start)
    steps = _steps(body, lead, reader)
    if len(steps) < 2:
        return None
    test = _repeating(steps, [*lead, *tokens[end:last]], body, reader)
    return fused("TEST", tokens[start:last], test), last


def _speaks_for_itself(body: list[Token]) -> bool:
    """ "Odd, even, odd, even" has come round twice, and "two reds then two blacks" counts every step."""
    words = [
        (word.kind, word.value) for word in body if word.kind not in ("COMMA", "THEN", "FOLLOWED", "CARD")
    ]
    kinds = [kind for kind, _ in words]
    if not set(kinds) <= {"VALUE", "KIND", "NUMS"} or len(words) < 4:
        return False
    if kinds[::2] == ["NUMS"] * len(kinds[1::2]) and "NUMS" not in kinds[1::2]:
        return bool(of_kind(body, "THEN", "FOLLOWED"))
    twice = any(words[size:] == words[:-size] for size in range(2, len(words) // 2 + 1))
    return "NUMS" not in kinds and (
        twice or len(of_kind(body, "THEN")) == len(words) - 1 == len(set(words)) - 1
    )


def _steps(body: list[Token], lead: list[Token], reader: Reader) -> list[f.Formula]:
    hints = [word.value[0] for word in of_kind([*lead, *body], "ATTR") if len(word.value) == 1]
    steps = [_Step()]
    for place, word in enumerate(body):
        kinds = [body[near].kind if 0 <= near < len(body) else "" for near in (place - 1, place + 1)]
        if word.kind == "GROUP" and kinds[0] in ("VALUE", "KIND", "NUMS", "CARD"):
            raise NotUnderstood(
                say("The referee cannot tell whether this is a step or a remark."), word.start
            )
        if word.kind not in (*_WORDS, "NON", "CARD", "ATTR"):
            steps.append(_Step())
        elif word.kind == "NUMS" and kinds[1] in ("VALUE", "KIND", "NON") and word.value.single:
            steps.append(_Step(times=word.value.single))
        elif word.kind == "NUMS" and len(word.value.listed) > 1:
            for number in word.value.listed:
                one = Token(
                    "NUMS", word.start, word.end, Numerals(((number, number),), (number,)), word.marks
                )
                steps.append(_Step([word_test(one, reader.deck, 0, hints)]))
        elif word.kind in _WORDS:
            if word.kind == "GROUP":
                test = reader.bracketed(word, Scope(reader))
            else:
                test = word_test(word, reader.deck, 0, hints)
            if topic(test) in map(topic, steps[-1].tests):
                steps.append(_Step())
            steps[-1].tests.append(f.Not(test) if kinds[0] == "NON" else test)
    steps = [step for step in steps if step.tests]
    if sum(abs(step.times) for step in steps) > f.HORIZON or any(step.times < 1 for step in steps):
        raise NotUnderstood(say("A pattern has 2 to {limit} steps.", limit=f.HORIZON), body[0].start)
    tests = [f.all_of(step.tests) for step in steps for _ in range(step.times)]
    topics = {topic(test) for test in tests}
    mixed = len(topics) > 1 and not of_kind(body, "GROUP")
    if len(tests) > 1 and (mixed or (of_kind(body, "OR") and len(tests) > 2)):
        raise NotUnderstood(say("Put each step of this pattern in brackets."), body[0].start)
    if len(tests) > 1 and (
        any(inputs(test) != {0} for test in tests)
        or not {hint.source for hint in hints} <= set("|".join(topics).split("|"))
    ):
        raise NotUnderstood(
            say("Each step of a pattern must describe one card, in the attribute named."), body[0].start
        )
    return tests


def _repeating(steps: list[f.Formula], around: list[Token], body: list[Token], reader: Reader) -> f.Formula:
    cards = [picks(step, reader.deck.cards) for step in steps]
    seen = [mask.tobytes() for mask in cards]
    shortest = next(size for size in range(1, len(seen) + 1) if seen[size:] == seen[: len(seen) - size])
    goes_on = bool(of_kind(around, "ETC"))
    circular = of_kind(body, "ARROW", "BACKTO") or of_kind(around, "ALTERNATE")
    circular = circular or [word for word in around if "cycle" in word.marks]
    closed = len(set(seen)) == shortest == len(seen) - 1 and (circular or shortest > 2)
    period = (
        shortest if goes_on or closed or len(seen) % shortest == 0 or of_kind(body, "BACKTO") else len(seen)
    )
    # "Clubs, diamonds, …" might go on with hearts.
    complete = period < len(seen) or np.any(cards, axis=0).all() or of_kind(around, "REPEAT", "ALTERNATE")
    start = body[0].start
    if of_kind(body, "BACKTO") and seen[-1] != seen[0]:
        raise NotUnderstood(say("A pattern can only go back to its first step."), body[-1].start)
    if not complete and (goes_on or not any(word.marks & {"cycle", "pattern"} for word in around)):
        raise NotUnderstood(say("Say how this list goes on, as in “repeat …”."), start)
    grouped = of_kind([*around, *body], "BETWEEN", "AND") or any(
        len(word.value.listed) > 1 for word in of_kind(body, "NUMS")
    )
    if of_kind(around, "ALTERNATE") and len(set(seen)) > 2 and grouped:
        raise NotUnderstood(say("Put each of the two sides in brackets, or start with “repeat”."), start)
    if period < 2 or not all(mask.any() for mask in cards):
        raise NotUnderstood(say("A pattern needs two different steps, and cards for each."), start)
    if not any((one & other).any() for one, other in combinations(cards[:period], 2)):
        return f.Cycle(tuple(steps[:period]))
    if of_kind(around, "ANYWHERE"):
        raise NotUnderstood(say("A pattern with repeats starts at its first step."), start)
    if of_kind(around, "ALTERNATE") and len(set(seen)) == period:
        raise NotUnderstood(say("Some cards fit both of these, so say which comes first: “repeat …”."), start)
    return f.Pattern(tuple(steps[:period]))
