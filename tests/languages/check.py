"""`python -m tests.languages.check [CODE]` lists what is missing, stale or mismatched in the catalogues."""

import re
import sys

from tests.languages.catalogues import (
    OTHER_VALUES,
    files,
    forms,
    key,
    messages_of,
    placeholders,
    read,
    template,
)

_ENGLISH_ONLY = "english_"
"""{english_x} is English that the server has put together. A translation uses {x}."""
_BARE = "bare_"
"""{bare_x} may stand in the place of {x}."""


def faults(file):
    """One line for each."""
    catalogue = read(file)
    written = {key(message): message for message in messages_of(catalogue)}
    update = f"run `python -m tests.languages.catalogues {file.stem}`"
    found = []
    for source in messages_of(template()):
        message = written.pop(key(source), None)
        if message is None:
            found.append((source, f"is not in the catalogue: {update}, and translate it"))
        elif forms(message) != forms(source) or _in_the_page(message) != _in_the_page(source):
            found.append((source, f"is stale, since the source has changed: {update}"))
        else:
            found += [(source, fault) for fault in message_faults(source, message, catalogue.num_plurals)]
    found += [
        (message, f"is stale, since the source no longer has it: {update}") for message in written.values()
    ]
    return [f"{file.name}: {_quoted(message)} {fault}." for message, fault in found]


def message_faults(source, message, plurals):
    strings = [message.string] if isinstance(message.string, str) else list(message.string)
    if not all(string.strip() for string in strings):
        yield "has no translation"
    elif len(strings) != (plurals if source.pluralizable else 1):
        yield f"has {len(strings)} forms, and needs {plurals if source.pluralizable else 1}"
    else:
        if message.fuzzy:
            yield "is marked fuzzy: check it, and remove the mark"
        for place, string in enumerate(strings):
            english = forms(source)[-1 if place else 0]
            yield from _mismatches(string, english, _on_offer(source))


def _mismatches(string, english, on_offer):
    used = placeholders(string)
    if re.search(r"[{}]", re.sub(r"\{\w+\}", "", string)):
        yield "has a brace that belongs to no {placeholder}"
    for name in sorted(used - on_offer):
        yield f"cannot use {{{name}}}"
    needed = {name.removeprefix(_ENGLISH_ONLY) for name in placeholders(english)}
    for name in sorted(needed - {name.removeprefix(_BARE) for name in used}):
        yield f"lacks {{{name}}}"


def _on_offer(source):
    others = (comment for comment in source.auto_comments if comment.startswith(OTHER_VALUES))
    names = placeholders(" ".join([*forms(source), *others])) | ({"count"} if source.pluralizable else set())
    return {name for name in names if not name.startswith(_ENGLISH_ONLY)}


def _in_the_page(message):
    """A phone downloads only the messages that its catalogue places there."""
    return any(file.startswith("spa/") for file, _ in message.locations)


def _quoted(message):
    return f"“{forms(message)[0]}”" + (f" ({message.context})" if message.context else "")


def main(*codes):
    found = [fault for file in files(*codes) for fault in faults(file)]
    print("\n".join(found) or "Every message is translated.")
    return bool(found)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
