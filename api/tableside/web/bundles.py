"""Joins a module or a style sheet with all that it imports, so that a screen takes one request and not fifty.

Each module becomes a function, which spa/loader.js runs once. Only the lines of imports and exports change,
and comments go. Every line keeps its number. This is no parser. It reads these forms, in Prettier's layout:

    import { a, b as c } from "./x.js";    import a from "./x.js";    import("./x.js")
    export function, async function, class, const or let;    export { a as b };    export default a

A module with any other throws an error that says so. Modules may not import each other in a circle, and an
importer keeps the value that an `export let` had when the importer was run.
"""

import json
import posixpath
import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

_COMMENT = re.compile(r"/\*\*.*?\*/|^ *//[^\n]*", re.DOTALL | re.MULTILINE)
_IMPORT = re.compile(r'^import\s*(?:\{([^}]*)\}|([\w$]+))\s*from\s*"(\.[^"]+)";', re.MULTILINE)
_LAZY_IMPORT = re.compile(r'\bimport\(\s*"(\.[^"]+)",?\s*\)')
_DECLARATION = re.compile(
    r"^export (?=(?:async function|function|class|const|let)\*? ([\w$]+))", re.MULTILINE
)
_EXPORT_LIST = re.compile(r"(?:^|(?<=[;}]))export ?\{([^}]*)\}(?:;|$)", re.MULTILINE)
_DEFAULT = re.compile(r"(?:^|(?<=[;}]))export default\b", re.MULTILINE)
_OTHER_FORM = re.compile(r"^(?:import|export|await)\b.*|(?<![\w$.])import(?:\(|\.meta\b).*", re.MULTILINE)
_STYLE_IMPORT = re.compile(r'^@import "([^"]+)";', re.MULTILINE)


class Module(NamedTuple):
    definition: str
    imports: list[str]
    lazy_imports: list[str]


def wrapped(name: str, source: str) -> Module:
    """`name` is the file's path in the page, such as lib/api.js."""
    imports: list[str] = []
    lazy_imports: list[str] = []
    exports: dict[str, str] = {}

    def import_now(found: re.Match[str]) -> str:
        imports.append(_beside(name, found[3]))
        names = f"default: {found[2]}" if found[2] else re.sub(r"\s+as\s+", ": ", found[1])
        return f"const {{{names}}} = $require({json.dumps(imports[-1])});"

    def import_later(found: re.Match[str]) -> str:
        lazy_imports.append(_beside(name, found[1]))
        return f"$import({json.dumps(lazy_imports[-1])}{_line_ends(found)})"

    def export_declared(found: re.Match[str]) -> str:
        exports[found[1]] = found[1]
        return ""

    def export_listed(found: re.Match[str]) -> str:
        exports.update((words[-1], words[0]) for item in found[1].split(",") if (words := item.split()))
        return ";" + _line_ends(found)

    def export_default(_: re.Match[str]) -> str:
        exports["default"] = "$default"
        return "const $default ="

    body = _COMMENT.sub(_line_ends, source)
    body = _LAZY_IMPORT.sub(import_later, _IMPORT.sub(import_now, body))
    body = _DEFAULT.sub(
        export_default, _EXPORT_LIST.sub(export_listed, _DECLARATION.sub(export_declared, body))
    )
    if other := _OTHER_FORM.search(body):
        line = body.count("\n", 0, other.start()) + 1
        complaint = f"{name}, line {line}: resources/bundles.py does not know this form: {other[0]}"
        body = f"throw new SyntaxError({json.dumps(complaint)});"
    given = ", ".join(
        f"get {public}() {{ return {own}; }}" if f"export let {own} " in source else f"{public}: {own}"
        for public, own in exports.items()
    )
    definition = (
        f"defineModule({json.dumps(name)}, ($require, $import) => {{{body}\nreturn {{{given}}}; }});\n"
    )
    return Module(definition, imports, lazy_imports)


def needed_by(entries: Iterable[str], modules: Mapping[str, Module]) -> set[str]:
    """The entries, and all that they need in order to run. The loader reports a module that is missing."""
    found: set[str] = set()
    waiting = list(entries)
    while waiting:
        name = waiting.pop()
        if name in modules and name not in found:
            found.add(name)
            waiting += modules[name].imports
    return found


def script(parts: Mapping[str, str], map_address: str) -> str:
    return f'"use strict";\n{"".join(parts.values())}//# sourceMappingURL={map_address}\n'


def source_map(parts: Mapping[str, str], root: str) -> str:
    """Lets a browser's tools show the files that `script` joined. `root` leads from the map to them."""
    sections, line = [], 1
    for name, text in parts.items():
        lines = text.count("\n")
        line_for_line = "AAAA" + ";AACA" * (lines - 1)
        own = {"version": 3, "sources": [root + name], "names": [], "mappings": line_for_line}
        sections.append({"offset": {"line": line, "column": 0}, "map": own})
        line += lines
    return json.dumps({"version": 3, "sections": sections})


def style_imports(name: str, source: str) -> list[str]:
    return [_beside(name, address) for address in _STYLE_IMPORT.findall(source)]


def style_sheet(name: str, sheets: Mapping[str, str]) -> str:
    """Each @import gives way to its sheet. One that is missing stays, for the browser to report."""

    def included(found: re.Match[str]) -> str:
        other = _beside(name, found[1])
        rest = {each: text for each, text in sheets.items() if each != name}
        return style_sheet(other, rest) if other in rest else found[0]

    return _STYLE_IMPORT.sub(included, sheets[name])


def _beside(name: str, address: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(name), address))


def _line_ends(found: re.Match[str]) -> str:
    return "\n" * found[0].count("\n")
