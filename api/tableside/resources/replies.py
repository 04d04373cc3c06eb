"""The language of a request's reply, and its JSON with a sentence in the place of each message."""

from collections.abc import Mapping
from typing import Any

from flask import request
from flask.json.provider import DefaultJSONProvider

from tableside.translation import ENGLISH, Language


def language_of(environ: Mapping[str, Any]) -> Language:
    """Every reply, error and stream takes its language from here. English is the only one."""
    return ENGLISH


class SentenceJson(DefaultJSONProvider):
    def dumps(self, obj: Any, **kwargs: Any) -> str:
        return (language_of(request.environ) if request else ENGLISH).json(obj).decode()
