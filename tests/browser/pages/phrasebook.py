"""Lets a test name things in English on a phone that speaks another language.

Every label is looked up in the catalogue, so a corrected translation breaks no test.
"""

import re
from functools import cache

from playwright.sync_api import Locator, Page

from tests.languages.catalogues import forms, messages_of

_VALUE = re.compile(r"\{(\w+)\}")
_ANYTHING = ".*"


def _literal(text):
    """For Python and for JavaScript."""
    return re.sub(r"\s+", r"\\s*", re.sub(r"[\\^$.*+?()[\]{}|/]", r"\\\g<0>", text))


def _pattern(template, value):
    pieces = enumerate(_VALUE.split(template))
    return "".join(value(piece) if place % 2 else _literal(piece) for place, piece in pieces)


def _any_of(patterns):
    return f"(?:{'|'.join(dict.fromkeys(patterns))})"


class Phrasebook:
    def __init__(self, catalogue):
        self._messages = []
        for message in messages_of(catalogue):
            strings = message.string if message.pluralizable else [message.string]
            for english in forms(message):
                if re.search(r"[A-Za-z]", _VALUE.sub("", english)):
                    reader = re.compile(_pattern(english, lambda name: "(.+?)"), re.IGNORECASE)
                    self._messages.append((english, reader, [string or english for string in strings]))
        self._whole = cache(self._whole)

    def _whole(self, text):
        """The translations of the messages that can say exactly this."""
        found = []
        for english, reader, translations in self._messages:
            if match := reader.fullmatch(text):
                values = dict(zip(_VALUE.findall(english), map(self._value, match.groups()), strict=True))
                found += [
                    _pattern(each, lambda name, to=values: to.get(name, _ANYTHING)) for each in translations
                ]
        return found

    def _value(self, text):
        """A player's own words, a message, or a row of them such as a card's name or a list."""
        words = re.split(r",? (?:and )?", text)
        in_a_row = [r"(?:,?\s|\s\S+\s)".join(map(self._value, words))] if len(words) > 1 else []
        return _any_of([_literal(text), *self._whole(text), *in_a_row])

    def _around(self, text):
        """The translations of the messages that have this text in them."""
        return [
            _pattern(each, lambda name: _ANYTHING)
            for english, _, translations in self._messages
            if text.lower() in english.lower()
            for each in translations
        ]

    def pattern(self, wanted, exact=False):
        """`wanted` is a text, or a pattern that is only a text with anchors."""
        start = end = exact
        if isinstance(wanted, re.Pattern):
            start, end = wanted.pattern.startswith("^"), wanted.pattern.endswith("$")
            wanted = re.sub(r"\\(.)", r"\1", wanted.pattern.removeprefix("^").removesuffix("$"))
        options = [self._value(wanted)]
        if not (start and end):
            options += self._whole(wanted.strip(" ,"))
            if not (start and len(options) > 1):
                options += self._around(wanted)
        return re.compile(r"^\s*" * start + _any_of(options) + r"\s*$" * end, re.IGNORECASE)


def interpret(monkeypatch, phones):
    """Translates what Playwright is asked to find on these phones, so that every tour works on them."""

    def patch(owner, method, keyword=None):
        original = getattr(owner, method)

        def translating(self, *arguments, **options):
            phone = next((each for each in phones if each.page is getattr(self, "page", self)), None)
            if phone and not keyword:
                arguments = [phone.phrasebook.pattern(*arguments, options.pop("exact", False))]
            elif phone and options.get(keyword):
                options[keyword] = phone.phrasebook.pattern(options[keyword], options.pop("exact", False))
            return original(self, *arguments, **options)

        monkeypatch.setattr(owner, method, translating)

    for owner in (Page, Locator):
        patch(owner, "get_by_role", "name")
        patch(owner, "locator", "has_text")
        for method in ("get_by_text", "get_by_label", "get_by_placeholder"):
            patch(owner, method)
    patch(Locator, "filter", "has_text")
