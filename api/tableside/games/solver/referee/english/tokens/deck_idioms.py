"""The functions that data/rewrites/deck_idioms.yaml names."""

from dataclasses import replace

from tableside.games.solver.referee.english.tokens.context import Context
from tableside.games.solver.referee.english.tokens.deck_words import Named
from tableside.games.solver.referee.english.tokens.token import Token, fused, of_kind

_YES_AND_NO = (("yes", "no"), ("true", "false"), ("y", "n"))


def as_numbers(tokens: list[Token], _: Context) -> list[Token]:
    return [_as_number(token) if "numeral" in token.marks else token for token in tokens]


def _as_number(token: Token) -> Token:
    number = next(int(mark.split(":")[1]) for mark in token.marks if mark.startswith("numeral:"))
    return replace(token, kind="NUM", value=number, marks=token.marks & {"article", "indefinite"})


def has_it(tokens: list[Token], _: Context) -> list[Token] | None:
    named = _answer(tokens[0], 0)
    return [fused("VALUE", tokens, (named,))] if named else None


def is_no(tokens: list[Token], _: Context) -> list[Token] | None:
    named = _answer(tokens[0], 1)
    return [*tokens[:-1], Token("VALUE", tokens[-1].start, tokens[-1].end, (named,))] if named else None


def with_and_without(tokens: list[Token], _: Context) -> list[Token] | None:
    one, other = of_kind(tokens, "ATTR")
    return [tokens[0], one] if one.value == other.value and _answer(one, 0) else None


def _answer(attribute: Token, which: int) -> Named | None:
    """Its yes (0) or its no (1), if those are all the values that the attribute has."""
    feature, *others = attribute.value
    values = {name: value for value, name in feature.names.items()}
    for answers in _YES_AND_NO:
        if set(answers) == set(values) and not others:
            return Named(feature, frozenset({values[answers[which]]}))
    return None
