"""`python -m tests.languages.catalogues [CODE]` updates the catalogues from the source, or adds one."""

import ast
import io
import re
import sys
from collections import defaultdict
from datetime import UTC, datetime
from functools import cache

from babel.messages import Catalog, Message
from babel.messages.extract import extract
from babel.messages.pofile import read_po, write_po

from tableside.translation import CATALOGUES
from tests.support.contract import ROOT

_KEYWORDS = {
    "say": (1,),
    "sayWith": (1,),
    "Complaint": (1,),
    **dict.fromkeys(("say_count", "sayCount"), (1, 2)),
    **dict.fromkeys(("say_in", "sayIn"), ((1, "c"), 2)),
}
_STRING = r""" "(?:[^"\\]|\\.)*" | '(?:[^'\\]|\\.)*' """
_CALL = re.compile(rf"\b(say|sayWith|sayCount|sayIn)\(\s*({_STRING})(?:\s*,\s*({_STRING}))?", re.VERBOSE)
OTHER_VALUES = "May also use: "
_HEADER = """\
# Tableside. Written by a language model, and not checked by a native speaker.
#
# Glossary. These terms are Tableside's own, and not the publishers'.
#"""


def placeholders(text):
    return set(re.findall(r"\{(\w+)\}", text))


def sources():
    page = (
        file
        for file in (ROOT / "spa").rglob("*.js")
        if not {"dist", "vendor"} & set(file.relative_to(ROOT).parts)
    )
    return sorted([*(ROOT / "api").rglob("*.py"), *(ROOT / "schemas").rglob("*.py"), *page])


def _in_the_page(file, keywords, comment_tags, options):
    """An extraction method for Babel, whose own for JavaScript cannot follow templates inside templates."""
    text = file.read().decode()
    lines = text.split("\n")
    for call in _CALL.finditer(text):
        strings = tuple(ast.literal_eval(string) for string in call.groups()[1:] if string)
        line = text.count("\n", 0, call.start())
        notes = re.findall(r"^\s*// (Translators:.*)", lines[line - 1])
        yield line + 1, call[1], strings, notes


def _values_passed(file):
    """By context and text. A call may pass more than the English needs, for other shapes of sentence."""
    passed = {}
    for call in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(call, ast.Call) and getattr(call.func, "id", "") in _KEYWORDS:
            names = {keyword.arg for keyword in call.keywords if keyword.arg}
            strings = [getattr(argument, "value", None) for argument in call.args]
            key = tuple(strings[:2]) if call.func.id == "say_in" else (None, strings[0])
            passed[key] = passed.get(key, names) & names
    return passed


@cache
def uses():
    """Each use of a message in the server and the page, with the names of the values that it passes."""
    found = []
    for file in sources():
        python, place = file.suffix == ".py", file.relative_to(ROOT).as_posix().removeprefix("api/")
        values = _values_passed(file) if python else {}
        method, source = "python" if python else _in_the_page, io.BytesIO(file.read_bytes())
        for _, text, notes, context in extract(
            method, source, _KEYWORDS, ["Translators:"], strip_comment_tags=True
        ):
            use = Message(text, locations=[(place, None)], auto_comments=notes, context=context)
            found.append((use, values.get(key(use), set())))
    return found


@cache
def template():
    """Every message. Its places have no line numbers, which keep changing."""
    found, passed = Catalog(project="Tableside", charset="utf-8"), defaultdict(list)
    for use, values in uses():
        found[use.id] = use.clone()
        passed[key(use)].append(values)
    for message in messages_of(found):
        used = set().union(*map(placeholders, forms(message)))
        if others := set.intersection(*passed[key(message)]) - used:
            message.auto_comments.append(OTHER_VALUES + " ".join(f"{{{name}}}" for name in sorted(others)))
    return found


def key(message):
    return message.context, forms(message)[0]


def forms(message):
    return [message.id] if isinstance(message.id, str) else list(message.id)


def messages_of(catalogue):
    """Without its header."""
    return [message for message in catalogue if message.id]


def read(file):
    with file.open("rb") as opened:
        return read_po(opened, abort_invalid=True)


def updated(catalogue):
    """As a file. A message whose English has changed is empty again, and one that is gone is dropped."""
    catalogue.update(template(), no_fuzzy_matching=True, update_creation_date=False, keep_user_comments=True)
    for message in messages_of(catalogue):
        message.flags &= {"fuzzy"}  # Babel guesses formats, whose checks would refuse the other values.
    written = io.BytesIO()
    write_po(written, catalogue, width=0, include_lineno=False, ignore_obsolete=True)
    return written.getvalue().rstrip() + b"\n"


def new_catalogue(code):
    now = datetime.now(UTC)
    return Catalog(
        code,
        project="Tableside",
        version="1",
        header_comment=_HEADER,
        msgid_bugs_address=" ",
        last_translator="A language model",
        language_team="None",
        creation_date=now,
        revision_date=now,
        fuzzy=False,
        charset="utf-8",
    )


def files(*codes):
    named = [CATALOGUES / f"{code.replace('-', '_')}.po" for code in codes]
    return named or sorted(CATALOGUES.glob("*.po"))


def main(*codes):
    for file in files(*codes):
        file.write_bytes(updated(read(file) if file.exists() else new_catalogue(file.stem)))


if __name__ == "__main__":
    main(*sys.argv[1:])
