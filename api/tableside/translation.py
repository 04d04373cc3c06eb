"""The one place where messages become sentences, through gettext and Babel.

Each file in `locales` is a language. It is compiled on first use, so an install needs no extra step.
Babel is imported where it is used, since most English sentences need none of it.
"""

import gettext
import io
import re
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec

from tableside.core.messages import ByLanguage, Capitalised, Listed, Message, Said, Sentences

if TYPE_CHECKING:
    from babel import Locale
    from babel.messages import Catalog

CATALOGUES = Path(__file__).parent / "locales"
_SPANISH_JOINS = (("y", "e", r"\W*h?[ií](?![aeo])"), ("o", "u", r"\W*(h?[oó]|8|11\b)"))
"""Spanish changes "y" and "o" before the same sound, as in "Ben e Isabel". Babel's lists do not."""


class Language:
    """`code` is a language tag, such as de or pt-BR."""

    def __init__(self, code: str, translations: gettext.NullTranslations) -> None:
        self.code = code
        self._translations = translations
        self._encoder = msgspec.json.Encoder(enc_hook=self._written)
        self._mark = object()
        # Each move's Session has dozens of sentences, and mostly the same ones as the last.
        self._gettext = lru_cache(1024)(translations.gettext)
        self._list = lru_cache(256)(self._new_list)

    def sentence(self, message: object) -> str:
        """Anything but a message is a value, and stands as it is."""
        return self._written(message) if isinstance(message, Message) else str(message)

    def json(self, value: object) -> bytes:
        """The value as JSON, with a sentence in the place of each message."""
        return self._encoder.encode(value)

    def _written(self, message: object) -> str:
        if isinstance(message, Said):
            writer, sentence = message.last_written
            if writer is not self._mark:
                values = {}
                for name, value in message.values.items():
                    values[name] = self._written(value) if isinstance(value, Message) else str(value)
                plain = message.plural is None and not message.context
                template = self._gettext(message.text) if plain else self._variant(message)
                sentence = template.format_map(values)
                message.last_written = self._mark, sentence
            return sentence
        if isinstance(message, Listed):
            return self._list(tuple(map(self.sentence, message.items)), message.style)
        if isinstance(message, Sentences):
            return message.between.join(map(self.sentence, message.items))
        if isinstance(message, Capitalised):
            return re.sub(r"^\(*\w", lambda start: start[0].upper(), self.sentence(message.item))
        if isinstance(message, ByLanguage):
            return self.sentence(message.english if self is ENGLISH else message.elsewhere())
        raise NotImplementedError(type(message))

    def _variant(self, said: Said) -> str:
        if said.context:
            return self._translations.pgettext(said.context, said.text)
        count: Any = said.values["count"]
        return self._translations.ngettext(said.text, said.plural or said.text, abs(count))

    def _new_list(self, items: tuple[str, ...], style: Any) -> str:
        from babel.lists import format_list

        written = format_list(items, style, _locale("en-GB" if self is ENGLISH else self.code))
        for word, other, sound in _SPANISH_JOINS if self.code == "es" and len(items) > 1 else ():
            if written.endswith(end := f" {word} {items[-1]}") and re.match(sound, items[-1], re.IGNORECASE):
                return f"{written.removesuffix(end)} {other} {items[-1]}"
        return written


ENGLISH = Language("en", gettext.NullTranslations())
"""Messages are written in it, so it needs no catalogue."""


@cache
def codes() -> tuple[str, ...]:
    """English first."""
    return ENGLISH.code, *sorted(file.stem.replace("_", "-") for file in CATALOGUES.glob("*.po"))


@cache
def language(code: str) -> Language:
    if code == ENGLISH.code:
        return ENGLISH
    return Language(code, _compiled(_catalogue(code)))


def own_name(code: str) -> str:
    """What its speakers call a language."""
    name = _locale(code).display_name or code
    return name[0].upper() + name[1:]


@cache
def page_messages(code: str) -> bytes:
    """The page's part of a catalogue, as JSON.

    A plural has a text for each of CLDR's forms, and one for 0, where CLDR's Portuguese departs from usage.
    """
    catalogue, locale = _catalogue(code), _locale(code)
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


@cache
def _locale(code: str) -> "Locale":
    from babel import Locale

    return Locale.parse(code, sep="-")


def _catalogue(code: str) -> "Catalog":
    from babel.messages.pofile import read_po

    with (CATALOGUES / f"{code.replace('-', '_')}.po").open("rb") as file:
        return read_po(file)


def _compiled(catalogue: "Catalog") -> gettext.GNUTranslations:
    from babel.messages.mofile import write_mo

    compiled = io.BytesIO()
    write_mo(compiled, catalogue)
    return gettext.GNUTranslations(io.BytesIO(compiled.getvalue()))
