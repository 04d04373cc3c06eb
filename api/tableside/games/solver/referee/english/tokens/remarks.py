"""The functions that data/rewrites/remarks.yaml names. They check a remark before it is dropped."""

from tableside.core.messages import say
from tableside.games.solver.referee.english.refusals import NotUnderstood
from tableside.games.solver.referee.english.tokens.context import Context
from tableside.games.solver.referee.english.tokens.references import Ref
from tableside.games.solver.referee.english.tokens.token import Token, fused, of_kind


def worth(tokens: list[Token], context: Context) -> list[Token] | None:
    """Values are the deck's, so a remark on them can only be checked."""
    named = of_kind(tokens, "NUM", "VAGUE")
    if len(named) % 2 or any("label" not in label.marks for label in named[::2]):
        return None
    if any(token.marks & {"not", "play", "must"} for token in tokens) or "label" in named[1].marks:
        return None
    for label, given in zip(named[::2], named[1::2], strict=True):
        feature = next(one for one in context.deck.ordered if f"of:{one.name}" in label.marks)
        ends = {"low": min(feature.labels), "high": max(feature.labels)}
        if ends.get(given.value, given.value) != label.value:
            detail = say(
                "In this deck {card} always counts as {number}.",
                card=feature.labels[label.value],
                number=label.value,
            )
            raise NotUnderstood(detail, given.start)
    return []


def worth_in_list(tokens: list[Token], context: Context) -> list[Token] | None:
    """In "(2, 3, J=11)" the jack is still a member of the list."""
    if len(of_kind(tokens, "NUM")) == 2 * len(of_kind(tokens, "EQUAL")):
        return None
    result: list[Token] = []
    for token in tokens:
        result.append(token)
        if [one.kind for one in result[-3:]] == ["NUM", "EQUAL", "NUM"] and worth(result[-3:], context) == []:
            del result[-2:]
    return result


def turning_the_corner(tokens: list[Token], context: Context) -> list[Token] | None:
    """ "After king comes ace" says that values wrap around."""
    numbers = [token.value for token in of_kind(tokens, "NUM")]
    if of_kind(tokens, "FOLLOW") or tokens[-2].kind == "AFTER":
        numbers.reverse()
    ends = [[max(feature.labels), min(feature.labels)] for feature in context.deck.ordered]
    if of_kind(tokens, "NEIGHBOURS", "WRAP"):
        numbers.sort(reverse=True)
    if numbers not in ends or any("not" in token.marks for token in tokens):
        return None
    return [fused("WRAP", tokens, all(wrap.value for wrap in of_kind(tokens, "WRAP")))]


def modulo_lap(tokens: list[Token], context: Context) -> list[Token] | None:
    laps = [feature.lap for feature in context.deck.ordered]
    if laps != [of_kind(tokens, "NUM")[-1].value]:
        return None
    return [*tokens[:-2] * (tokens[0].kind == "EQUAL"), fused("WRAP", tokens, True)]


def past_the_top(tokens: list[Token], context: Context) -> list[Token] | None:
    return tokens[:1] if [tokens[-1].value] == [max(one.labels) for one in context.deck.ordered] else None


def without_also(tokens: list[Token], _: Context) -> list[Token]:
    if tokens[0].kind == "FIRST":
        detail = say("What is said of the first card replaces the rule for it, so say all that it must be.")
        raise NotUnderstood(detail, tokens[-1].start)
    if tokens[0].kind == "IF":
        raise NotUnderstood(say("Give this condition in full."), tokens[-1].start)
    return tokens[:-1]


def counting_from(tokens: list[Token], _: Context) -> list[Token] | None:
    """In "the position (starting at 1)", the 1 is no card."""
    number = tokens[-1]
    if "label" in number.marks:
        return None
    if number.value != 1:
        raise NotUnderstood(say("Positions count from 1."), number.start)
    return tokens[: -3 if tokens[-3].kind == "COMMA" else -2]


def wrap(tokens: list[Token], _: Context) -> list[Token] | None:
    wraps = of_kind(tokens, "WRAP")
    if any("not" in verb.marks for verb in of_kind(tokens, "VERB")) or len({one.value for one in wraps}) > 1:
        return None
    return wraps[:1]


def both_cards(tokens: list[Token], _: Context) -> list[Token]:
    """ "(both odd or both even)" is about this card and the last."""
    cards = fused("REF", tokens[:1], Ref((0, 1)))
    return [cards, fused("VERB", tokens[:1]), *tokens[1:3], tokens[4].marked("both")]
