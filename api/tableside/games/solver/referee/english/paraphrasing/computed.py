"""The functions that paraphrases name in `by`. Each takes the kept parts, and gives what to say, or None."""

import re

from tableside.games.solver.referee.english.tokens.lexicon import LEXICON
from tableside.games.solver.referee.english.tokens.pieces import words_of

_ONE_GROUP = re.compile(r"\b[^\W_]+ ?(?:/|-|,| and | or | to | through ) ?[^\W_]+|\S ?(?:/|,| and ) ?\S")


def two_last_cards(_: str, one: str, other: str) -> str | None:
    """ "The last card" beside "the previous card" are two cards, but which? What this says is refused."""
    return None if words_of(one) == words_of(other) else "$1 the earlier card"


def bare_sequence(_: str, words: str) -> str | None:
    """Only "the sequence" is the main track."""
    return None if words.lower() == "sequence" else "$1 the main track"


def last_few(count: str) -> str:
    return f"the last {count.split()[-1]}"


def two_symbols(one: str, other: str) -> str | None:
    return "($1, $2)" if len(one) == len(other) == 1 else None


def in_brackets(words: str) -> str:
    return f"({words.replace(';', ',')})"


def by_group(listed: str, likeness: str) -> str | None:
    """The same group as the last card's is one of so many cases."""
    inside = re.findall(r"[({]([^(){}]+)[)}]", listed)
    members = inside if len(inside) > 1 else _ONE_GROUP.findall(listed)
    if len(members) < 2 or (likeness.lower().endswith(("other", "opposite")) and len(members) > 2):
        return None
    members = [re.sub("/| and ", " or ", member) for member in members]
    verb = "is" if likeness.lower().endswith("same") else "is not"
    cases = " or ".join(f"((the last card is {one}) and (this card {verb} {one}))" for one in members)
    return f"({cases})"


def counting_in_steps(way: str, steps: str) -> str:
    return f"go {way.lower().removesuffix('s').removesuffix('ward')} by {steps[:-1]}"


def colour_initials(letters: str) -> str | None:
    steps = [{"r": "red", "b": "black"}[letter] for letter in letters.lower() if letter in "rb"]
    return ", ".join(steps) if len(steps) > 2 else None


def ordinals(listed: str) -> str:
    return "the " + re.sub("[0-9]+", r"\g<0>th", listed) + " and so on cards"


def from_then_on(_: str, count: str, start: str) -> str | None:
    """Only if it takes up just where the first cards end."""
    last, following = (
        LEXICON[words_of(word)][1] if words_of(word) in LEXICON else int(re.sub(r"\D", "", word) or 0)
        for word in (count, start)
    )
    return "$1; after that," if isinstance(last, int) and last + 1 == following else None


def either_value(values: str) -> str:
    return f"({values.replace(' and ', ' or ')})"


def either_value_of_a_kind(_: str, values: str) -> str:
    return f"{either_value(values)} that are $1"
