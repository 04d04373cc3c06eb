"""Texts that make the rule reader work hard: its own phrases, repeated and nested up to the length limit."""

from itertools import count
from random import Random

from tableside.games.solver.referee.reader.reading import MAX_LENGTH
from tableside.games.solver.referee.reader.templates import grammar_of
from tests.games.solver.referee.wordings.case import lines

KNOWN = [
    "match the " + "last suit " * 24,
    "Red" + (". Any " + "no card has been played " * 26 + "zz") * 3,
    "red " * 200 + ". " * 550,
    "red or 7 and not even, same suit if last black " * 5,
    "both of these: • " * 100 + "a red card",
    "[" * MAX_LENGTH,
    "Go up by 1 (for example, 5 then 6" + "." * 60 + " x)",
    "(" * 7 + "red" + " or even, but not both)" * 7,
    "the last three cards are (" * 8 + "red" + ")" * 8,
    ". ".join(f"If the position is {place}, play red" for place in range(1, 60)),
]
_JOINS = (" ", " ", ", ", ". ", "; ", " and ", " or ", ": ", ", but ", " if ", ", otherwise ")
_FRAMES = ("({})", "not ({})", "({}) or even, but not both", "if ({}) then red", "red iff ({})", "red ({})")


def hostile_texts(seed):
    """Endless, and the same for one seed."""
    random = Random(seed)
    keywords = sorted(word.rstrip("~") for word in grammar_of("en").words)
    keywords += ["red", "suit", "rank", "king", "hearts", "colour", "7", "face", "card", "last"] * 40
    sentences = [line.split() for line in lines("traps.txt")]

    def piece(words):
        if random.random() < 0.25:
            return " ".join(random.choices(keywords, k=random.randint(1, 3)))
        start = random.randrange(len(words))
        return " ".join(words[start : start + random.choice((1, 2, 3, 5, 30))])

    for _ in count():
        words = random.choice(sentences)
        cut = random.randrange(len(words) + 1)
        repeated = (piece(words) + random.choice(_JOINS)) * random.choice((3, 8, 24, 60, 400))
        text = " ".join([*words[:cut], repeated[: MAX_LENGTH - 300], *words[cut:]])
        for _ in range(random.choice((0, 0, 1, 4, 8))):
            text = random.choice(_FRAMES).format(text)
        ending = random.choice((". ", " zz. ", " and "))
        copies = max(MAX_LENGTH // len(text + ending), 1) if random.random() < 0.4 else 1
        yield ending.join([text] * copies)[:MAX_LENGTH]
