"""Applies the files in data/rewrites, which put other tokens in the place of some."""

import re
from functools import lru_cache
from types import ModuleType
from typing import Any

from tableside.games.solver.referee.english.patterns.data_files import Entry, load
from tableside.games.solver.referee.english.patterns.matching import Line, Match
from tableside.games.solver.referee.english.refusals import NotUnderstood
from tableside.games.solver.referee.english.tokens.context import Context
from tableside.games.solver.referee.english.tokens.token import Token, fused

_NEW_TOKEN = re.compile(r"(?:\$(?P<part>\d):?)?(?P<kind>[A-Z]*)(?:=(?P<value>[^.]+))?(?P<marks>[.a-z]*)")


class Rewrite(Entry, frozen=True):
    into: str = ""
    by: str = ""
    refuse: str = ""
    marked: str = ""
    unmarked: str = ""


class Rewrites:
    """One file, and the module that holds the functions and messages which it names.

    A function takes the matched tokens and the context. It returns new tokens, or None to leave them.
    """

    def __init__(self, name: str, module: ModuleType) -> None:
        self.name = name
        self.entries = load(f"rewrites/{name}", Rewrite)
        self._module = module

    def apply(self, tokens: list[Token], context: Context) -> list[Token]:
        """Each entry in turn, on what those before it leave."""
        line = _line(tokens, context)
        for entry in self.entries:
            result: list[Token] = []
            done = place = 0
            while match := entry.match.search(line, place):
                changed = self._changed(entry, match, tokens, context)
                place = match.start + 1 if changed is None else match.end
                if changed is not None:
                    result += [*tokens[done : match.start], *changed]
                    done = match.end
            if done:
                tokens = [*result, *tokens[done:]]
                line = _line(tokens, context)
        return tokens

    def _changed(
        self, entry: Rewrite, match: Match, tokens: list[Token], context: Context
    ) -> list[Token] | None:
        parts = [tokens[start:end] for start, end in [(match.start, match.end), *match.kept]]
        marks = {mark for token in parts[0] for mark in token.marks}
        if not marks.issuperset(entry.marked.split()) or marks.intersection(entry.unmarked.split()):
            return None
        if entry.refuse:
            raise NotUnderstood(getattr(self._module, entry.refuse), parts[-1][0].start)
        if entry.by:
            changed: list[Token] | None = getattr(self._module, entry.by)(parts[0], context)
            return changed
        return [token for item in entry.into.split() for token in _made(item, parts)]


def _made(item: str, parts: list[list[Token]]) -> list[Token]:
    found = _NEW_TOKEN.fullmatch(item)
    assert found, item
    marks, written = found["marks"].split(".")[1:], found["value"] or ""
    value = int(written) if written.isdigit() else written == "true" or found["value"]
    if not found["part"]:
        return [Token(found["kind"], parts[0][0].start, parts[0][-1].end, value, frozenset(marks))]
    kept = parts[int(found["part"])]
    return [fused(found["kind"], kept, value or kept[0].value, *marks)] if kept and found["kind"] else kept


def _line(tokens: list[Token], context: Context) -> Line:
    plain = (str(token.value).lower() if isinstance(token.value, str | int) else "" for token in tokens)
    names = [_names(token.kind, value, token.marks) for token, value in zip(tokens, plain, strict=True)]
    return Line(names, context.budget)


@lru_cache(maxsize=1024)
def _names(kind: str, value: Any, marks: frozenset[str]) -> frozenset[str]:
    return frozenset({kind, f"{kind}={value}", *(f"{one}.{mark}" for one in (kind, "") for mark in marks)})
