"""The one place where messages become sentences, through gettext and Babel.

Each file in `locales` is a language. It is compiled on first use, so an install needs no extra step.
"""

import gettext
import io
import re
from functools import cache
from pathlib import Path
from typing import Any

import msgspec
from babel import Locale
from babel.lists import format_list
from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from tableside.core.messages import ByLanguage, Capitalised, Listed, Message, Said, Sentences

CATALOGUES = Path(__file__).parent / "locales"


class Language:
    """`code` is a language tag, such as de or pt-BR."""

    def __init__(self, code: str, locale: Locale, translations: gettext.NullTranslations) -> None:
        self.code = code
        self._locale = locale
        self._translations = translations
        self._encoder = msgspec.json.Encoder(enc_hook=self._encode)

    def sentence(self, message: object) -> str:
        """Anything but a message is a value, and stands as it is."""
        if isinstance(message, Said):
            values = {name: self.sentence(value) for name, value in message.values.items()}
            return self._template(message).format_map(values)
        if isinstance(message, Listed):
            style: Any = message.style
            return format_list([self.sentence(item) for item in message.items], style, self._locale)
        if isinstance(message, Sentences):
            return " ".join(map(self.sentence, message.items))
        if isinstance(message, Capitalised):
            return re.sub(r"^\(*\w", lambda start: start[0].upper(), self.sentence(message.item))
        if isinstance(message, ByLanguage):
            return self.sentence(message.english if self is ENGLISH else message.elsewhere())
        return str(message)

    def json(self, value: object) -> bytes:
        """The value as JSON, with a sentence in the place of each message."""
        return self._encoder.encode(value)

    def _template(self, said: Said) -> str:
        if said.context:
            return self._translations.pgettext(said.context, said.text)
        if said.plural is None:
            return self._translations.gettext(said.text)
        count: Any = said.values["count"]
        return self._translations.ngettext(said.text, said.plural, abs(count))

    def _encode(self, value: object) -> str:
        if not isinstance(value, Message):
            raise NotImplementedError(type(value))
        return self.sentence(value)


ENGLISH = Language("en", Locale("en", "GB"), gettext.NullTranslations())
"""Messages are written in it, so it needs no catalogue."""


@cache
def codes() -> tuple[str, ...]:
    """English first."""
    return ENGLISH.code, *sorted(file.stem.replace("_", "-") for file in CATALOGUES.glob("*.po"))


@cache
def language(code: str) -> Language:
    if code == ENGLISH.code:
        return ENGLISH
    catalogue = _catalogue(code)
    return Language(code, Locale.parse(code, sep="-"), _compiled(catalogue))


def own_name(code: str) -> str:
    """What its speakers call a language."""
    name = Locale.parse(code, sep="-").display_name or code
    return name[0].upper() + name[1:]


@cache
def page_messages(code: str) -> bytes:
    """The page's part of a catalogue, as JSON.

    A plural has a text for each of CLDR's forms, and one for 0, where CLDR's Portuguese departs from usage.
    """
    catalogue, locale = _catalogue(code), Locale.parse(code, sep="-")
    compiled = _compiled(catalogue)
    counts = {locale.plural_form(count): count for count in (0, *range(200, 0, -1))} | {"0": 0}
    messages: dict[str, str | dict[str, str]] = {}
    for message in catalogue:
        if not any(file.startswith("spa/") for file, _ in message.locations):
            continue
        if not isinstance(message.id, str):
            one, many = message.id
            messages[one] = {form: compiled.ngettext(one, many, count) for form, count in counts.items()}
        elif message.context:
            messages[f"{message.context}\x04{message.id}"] = compiled.pgettext(message.context, message.id)
        else:
            messages[message.id] = compiled.gettext(message.id)
    return msgspec.json.encode(messages)


def _catalogue(code: str) -> Catalog:
    with (CATALOGUES / f"{code.replace('-', '_')}.po").open("rb") as file:
        return read_po(file)


def _compiled(catalogue: Catalog) -> gettext.GNUTranslations:
    compiled = io.BytesIO()
    write_mo(compiled, catalogue)
    return gettext.GNUTranslations(io.BytesIO(compiled.getvalue()))
