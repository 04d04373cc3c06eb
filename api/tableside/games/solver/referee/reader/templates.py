"""Loads a language's file of words and templates. languages/shared.txt describes the notation."""

import re
from collections.abc import Callable, Iterator
from functools import cache, cached_property, lru_cache, partial
from importlib.resources import files
from typing import Any

from tableside.games.solver.referee.reader.chart import Node, Template
from tableside.games.solver.referee.reader.constructions import CONSTRUCTIONS
from tableside.games.solver.referee.wording.tokens import words_of

_FOLDER = files(__package__) / "languages"
_COSTS = {"!": 1, "?": 2, "??": 5, "???": 9}
_HEADING = re.compile(r'(<[a-z ]+>|"[^"]+"|\d+ |[a-z ]+ =|[a-z]+:.*)(.*)')
_PIECE = re.compile(r"\{\w+}|<[a-z ]+>|'[^\w\s]+'|[][()|]|[^][()|\s{]+")
_words = cache(words_of)


class Grammar:
    def __init__(self) -> None:
        self.root = Node()
        self.words: set[str] = set()
        """Every word of a template. One that ends in ~ also takes each of the language's endings."""
        self.lists: dict[str, list[str]] = {"endings": [], "small words": [], "negations": []}
        self.numbers: dict[str, int] = {}
        self.deck_words: dict[str, list[tuple[int, str]]] = {}
        """By a word of the built-in decks, the costs and texts of other ways to say it."""

    def add(self, makes: str, text: str, build: Callable[..., Any] | None, cost: int = 0) -> None:
        for node, holes in self._paths(iter(_PIECE.findall(text)), [(self.root, ())]):
            node.ends.append(Template(makes, build, holes, cost))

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
                hole = ("" if piece[1] == "_" else piece[1:-1],) if piece[0] == "{" else ()
                for symbol in self._symbols(piece):
                    paths = [
                        (at.next.get(symbol) or at.next.setdefault(symbol, Node()), h + hole)
                        for at, h in paths
                    ]
        return ends + paths

    def _symbols(self, piece: str) -> tuple[str, ...]:
        if piece[0] == "{":
            return ("{" + piece.strip("{_23}") + "}",)
        if piece[0] == "<" and piece[-1] == ">":
            return (piece,)
        self.words.update(found := stemmed(piece))
        return found

    def load(self, source: str) -> None:
        makes, build = "", None
        for line in source.splitlines():
            if not line.strip() or line.lstrip().startswith("#"):
                continue
            if heading := _HEADING.match(line):
                makes, build, line = heading[1].strip(), None, heading[2]
                if ":" in makes:
                    kind, name, *given = (
                        makes.replace(":", " ").split() if makes[-1] != ":" else (makes[:-1], "")
                    )
                    makes, build = "{" + kind + "}", _construction(name, *given) if name else None
            if makes[-1] == "=":
                self.lists[makes[:-2]] += [word for one in line.split() for word in stemmed(one)]
                continue
            for cost, text in _choices(line):
                if makes.isdigit():
                    self.numbers[stemmed(text)[0]] = int(makes)
                elif makes[0] == '"':
                    self.deck_words.setdefault(makes[1:-1], []).append((cost, text))
                else:
                    self.add(makes, text, build, cost)

    @cached_property
    def small(self) -> frozenset[str]:
        return frozenset(self.lists["small words"])

    def forms(self, word: str) -> list[str]:
        """The word, and each stem~ that it can be a form of."""
        stems = (word.removesuffix(ending) for ending in self.lists["endings"] if word.endswith(ending))
        return [word, word + "~", *(stem + "~" for stem in stems if stem)]


def stemmed(text: str) -> tuple[str, ...]:
    """The words of a text in which ~ may follow a stem."""
    return tuple(" ".join(_words(text)).replace(" ~", "~").split())


def _construction(name: str, *given: str) -> Callable[..., Any]:
    build = CONSTRUCTIONS[name]
    values = [int(one) if one.lstrip("-").isdigit() else one for one in given]
    return partial(_with_values, build, values) if given else build


def _with_values(build: Callable[..., Any], values: list[Any], context: object, **holes: Any) -> Any:
    return build(context, *values, **holes)


def _choices(line: str) -> Iterator[tuple[int, str]]:
    """The templates on a line, each with its cost. A mark holds for the rest of the line."""
    cost, depth, text = 0, 0, ""
    for piece in [*_PIECE.findall(line), "|"]:
        depth += (piece in "([") - (piece in ")]")
        if not text and piece in _COSTS:
            cost = _COSTS[piece]
        elif piece != "|" or depth:
            text += piece + " "
        elif text:
            yield cost, text.strip()
            text = ""


@lru_cache
def grammar_of(code: str) -> Grammar | None:
    """None for a language that has no file."""
    file = _FOLDER / f"{code.split('-')[0]}.txt"
    if not file.is_file():
        return None
    grammar = Grammar()
    for source in (file, _FOLDER / "shared.txt"):
        grammar.load(source.read_text(encoding="utf-8"))
    return grammar
