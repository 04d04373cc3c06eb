"""The one place where messages become sentences, through gettext and Babel."""

import gettext
import re
from functools import cache
from pathlib import Path
from typing import Any

import msgspec
from babel import Locale
from babel.lists import format_list

from tableside.core.messages import Capitalised, Listed, Message, Said, Sentences

_CATALOGUES = Path(__file__).parent / "locales"


class Language:
    def __init__(self, code: str, catalogue: gettext.NullTranslations) -> None:
        self.code = code
        self._catalogue = catalogue
        self._locale = Locale.parse(code)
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
        return str(message)

    def json(self, value: object) -> bytes:
        """The value as JSON, with a sentence in the place of each message."""
        return self._encoder.encode(value)

    def _template(self, said: Said) -> str:
        if said.plural is None:
            return self._catalogue.gettext(said.text)
        count: Any = said.values["count"]
        return self._catalogue.ngettext(said.text, said.plural, abs(count))

    def _encode(self, value: object) -> str:
        if not isinstance(value, Message):
            raise NotImplementedError(type(value))
        return self.sentence(value)


@cache
def language(code: str) -> Language:
    """Without a catalogue, messages stay in the English that they are written in."""
    return Language(code, gettext.translation("messages", _CATALOGUES, [code], fallback=True))


ENGLISH = language("en_GB")
