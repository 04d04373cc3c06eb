"""Lets a test name things in English on a phone that speaks another language.

Every label is looked up in the catalogue, so a corrected translation breaks no test.
"""

import re
from collections import defaultdict
from functools import cache

from playwright.sync_api import Locator, Page

from tests.languages.catalogues import forms, messages_of

_VALUE = re.compile(r"\{(\w+)\}")
_ANYTHING = ".*"


def _literal(text):
    """For Python and for JavaScript."""
    return re.sub(r"\s+", r"\\s+", re.sub(r"[\\^$.*+?()[\]{}|/]", r"\\\g<0>", text))


def _pattern(template, value):
    pieces = enumerate(_VALUE.split(template))
    return "".join(value(piece) if place % 2 else _literal(piece) for place, piece in pieces)


def _any_of(patterns):
    return f"(?:{'|'.join(dict.fromkeys(patterns))})"


class Phrasebook:
    def __init__(self, catalogue):
        self._messages, self._card_names = [], []
        for message in messages_of(catalogue):
            strings = message.string if message.pluralizable else [message.string]
            for english in forms(message):
                reader = re.compile(_pattern(english, lambda name: "(.+?)"), re.IGNORECASE)
                entry = english, reader, [string or english for string in strings]
                # A message with no words of its own would fit nearly any text.
                if re.search(r"[A-Za-z]", _VALUE.sub("", english)):
                    self._messages.append(entry)
                elif message.context == "a card's name":
                    self._card_names.append(entry)
        self._value = cache(self._value)

    def _whole(self, text, messages):
        """The translations of the messages that can say exactly this."""
        found = []
        for english, reader, translations in messages:
            if match := reader.fullmatch(text):
                values = defaultdict(lambda: _ANYTHING)
                values.update(zip(_VALUE.findall(english), map(self._value, match.groups()), strict=True))
                found += [_pattern(each, values.__getitem__) for each in translations]
        return found

    def _value(self, text):
        """A player's own words, a message, a card's name, or a label and what follows it."""
        short = self._card_names if text.count(" ") <= 2 else []
        options = [_literal(text), *self._whole(text, self._messages + short)]
        label, colon, rest = text.partition(": ")
        if colon and rest:
            options.append(rf"{self._value(f'{label}:')}\s*{self._value(rest)}")
        return _any_of(options)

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
            options += self._whole(wanted.strip(" ,"), self._messages)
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
