"""Loads a language's file of words and templates. languages/shared.txt describes the notation."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.resources import files
from inspect import signature
from typing import Any

from tableside.games.solver.referee.reader.chart import Build, Node
from tableside.games.solver.referee.reader.constructions import CONSTRUCTIONS
from tableside.games.solver.referee.wording.tokens import words_of

_FOLDER = files(__package__) / "languages"
_COSTS = {"": 0, "!": 1, "?": 2, "??": 5, "???": 9}
_HEADING = re.compile(r'(<[a-z ]+>|"[^"]+"|\d+ |[a-z ]+ =|[a-z]+:.*)(.*)')
_MARK = re.compile(r"(?:^|\|)\s*(\?+|!) ")
_PIECE = re.compile(r"\{\w+}|<[a-z ]+>|'[^\w\s]+'|[][()|]|[^][()|\s{]+")

Construction = tuple[Any, ...]
"""A function, and any values that it gets before the holes. With none, the first hole is passed on."""


class Grammar:
    def __init__(self) -> None:
        self.root = Node()
        self.words: set[str] = set()
        """Every word of a template. One that ends in ~ also takes each of the language's endings."""
        self.lists: dict[str, set[str]] = {"endings": set(), "small words": set(), "negations": set()}
        self.numbers: dict[str, int] = {}
        self.deck_words = defaultdict[str, list[tuple[int, tuple[str, ...]]]](list)
        """By a word of the built-in decks, the costs and words of other ways to say it."""

    def add(self, makes: str, text: str, how: Construction, cost: int = 0, by_name: bool = False) -> None:
        for node, holes in self._paths(iter(_PIECE.findall(text)), [(self.root, ())]):
            node.ends.append((cost, makes, _build(how, holes, by_name) if how else None))

    def _paths(self, pieces: Iterator[str], starts: list[tuple[Node, tuple[str, ...]]]) -> list[Any]:
        """Adds one group of choices to the tree. Returns where each path ends, with its holes."""
        ends: list[Any] = []
        paths = starts
        for piece in pieces:
            if piece in ")]":
                break
            if piece == "|":
                ends, paths = ends + paths, starts
            elif piece in "([":
                paths = self._paths(pieces, paths) + (paths if piece == "[" else [])
            else:
                hole = (piece[1:-1],) if piece[0] == "{" else ()
                self.words.update(words := () if hole or piece[0] + piece[-1] == "<>" else stemmed(piece))
                for symbol in words or (re.sub(r"[_\d]", "", piece),):
                    paths = [(at.next.setdefault(symbol, Node()), holes + hole) for at, holes in paths]
        return ends + paths

    def load(self, source: str) -> None:
        makes, how = "", Construction()
        for line in re.sub(r"(?m)^ *#.*", "", source).splitlines():
            if heading := _HEADING.match(line):
                makes, typed, words = heading[1].strip().partition(":")
                makes, line = "{" + makes + "}" if typed else makes, heading[2]
                given = [int(one) if one.lstrip("-").isdigit() else one for one in words.split()]
                how = (CONSTRUCTIONS[given[0]], *given[1:]) if given else ()
            pieces = ["", *_MARK.split(line.strip())]
            for mark, text in zip(pieces[::2], pieces[1::2], strict=True):
                if makes.endswith("="):
                    self.lists[makes[:-2]].update(*map(stemmed, text.split()))
                elif makes.isdigit():
                    self.numbers |= {word: int(makes) for word in stemmed(text) if word != "|"}
                elif makes.startswith('"'):
                    self.deck_words[makes[1:-1]] += [(_COSTS[mark], stemmed(one)) for one in text.split("|")]
                elif text:
                    self.add(makes, text, how, _COSTS[mark])

    def forms(self, word: str) -> list[str]:
        """The word, and each stem~ that it can be a form of."""
        stems = [word[: -len(end)] + "~" for end in self.lists["endings"] if word[1:].endswith(end)]
        return [word, word + "~", *sorted(stems)]


@lru_cache(maxsize=4096)
def stemmed(text: str) -> tuple[str, ...]:
    """The words of a text in which ~ may follow a stem."""
    return tuple(" ".join(words_of(text)).replace(" ~", "~").split())


@cache
def _build(how: Construction, holes: tuple[str, ...], by_name: bool) -> Build:
    """A keyword-only parameter takes the hole of its name. The other holes go by their digits, or names."""
    function, *given = how
    takes = signature(function)
    keywords = [name for name, one in takes.parameters.items() if one.kind is one.KEYWORD_ONLY]
    named = [(hole, at) for at, hole in enumerate(holes) if hole in keywords]
    others = [at for at, hole in enumerate(holes) if hole not in keywords and hole[0] != "_"]
    others.sort(key=lambda at: holes[at] if by_name else re.sub(r"\D", "", holes[at]))
    takes.bind(None, *given, *others, **dict(named))  # A template that does not fit fails now.
    return lambda context, parts: function(
        context, *given, *[parts[at] for at in others], **{hole: parts[at] for hole, at in named}
    )


@lru_cache
def grammar_of(code: str) -> Grammar:
    """A language that has no file gets only the shared templates."""
    grammar = Grammar()
    for file in (_FOLDER / f"{code.split('-')[0]}.txt", _FOLDER / "shared.txt"):
        grammar.load(file.read_text(encoding="utf-8") if file.is_file() else "")
    return grammar
