"""Checks that kinds of card in a row are one list, and not the ends of two clauses."""

from tableside.core.messages import say
from tableside.games.solver.referee.english.grammar.parser import Phrase
from tableside.games.solver.referee.english.refusals import BadParse
from tableside.games.solver.referee.english.tokens.token import Token

_APART = say("The referee cannot tell whether this goes on with the list. Give it a sentence of its own.")


def check_list(things: Phrase, leads: bool) -> None:
    """A list that `leads` its clause may have begun as another: "no kings, and reds must be even"."""
    first, *others = things.phrases("thing")
    joins = things.phrases("join")
    has_commas = any(join.last.kind == "COMMA" for join in joins)
    for join, thing in zip(joins, others, strict=True):
        word, denied = join.last.kind, thing.first.kind == "VERB"
        if (
            (word == "AND" and join.first.kind == "COMMA" and not has_commas)
            or (word in ("AND", "BUT") and leads and "no" in first.first.marks)
            or (word == "BUT" and not denied)
            or "only" in join.first.marks
            or (denied and ("finite" in thing.first.marks or ("no" in thing.first.marks and not leads)))
        ):
            raise BadParse(_APART, thing.first.start)
        if word == "AND" and not leads and all(map(_is_one_card, (first.first, thing.first))):
            raise _in_turn(join.last)
    if not leads and "and" in first.first.marks and _is_one_card(first.first):
        raise _in_turn(first.first)


def _is_one_card(word: Token) -> bool:
    return "indefinite" in word.marks and "plural" not in word.marks


def _in_turn(word: Token) -> BadParse:
    return BadParse(
        say("Use “or” if either card will do, or name “the last card” and “the card 2 back”."), word.start
    )
