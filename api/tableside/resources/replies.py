"""Replies as JSON, with a sentence in the place of each message."""

from typing import Any

from flask.json.provider import DefaultJSONProvider

from tableside.translation import ENGLISH


class SentenceJson(DefaultJSONProvider):
    def dumps(self, obj: Any, **kwargs: Any) -> str:
        return ENGLISH.json(obj).decode()
