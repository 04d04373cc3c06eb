"""The language of a request's reply, and its JSON with a sentence in the place of each message."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any
from urllib.parse import parse_qs

from flask import request
from flask.json.provider import DefaultJSONProvider
from werkzeug.datastructures import LanguageAccept
from werkzeug.http import parse_accept_header

from tableside.translation import ENGLISH, Language, codes, language

_LONGEST_HEADER = 200


def language_of(environ: Mapping[str, Any]) -> Language:
    """Every reply, error and stream takes its language from here. One that is not on offer gets English."""
    query: str = environ.get("QUERY_STRING", "")
    asked = parse_qs(query).get("lang", [""])[0] if "lang=" in query else ""
    return language(_best((asked or environ.get("HTTP_ACCEPT_LANGUAGE", ""))[:_LONGEST_HEADER], codes()))


@lru_cache(256)
def _best(header: str, offered: tuple[str, ...]) -> str:
    """Each wish in turn, with its region and then without, so that "de-AT, en" gets German."""
    wishes = parse_accept_header(header, LanguageAccept)
    refused = {wish.lower() for wish, quality in wishes if not quality}
    allowed = [code for code in offered if code.lower() not in refused]
    for wish, quality in wishes:
        if quality and (code := LanguageAccept([(wish, 1)]).best_match(allowed)):
            return code
    return ENGLISH.code


class SentenceJson(DefaultJSONProvider):
    def dumps(self, obj: Any, **kwargs: Any) -> str:
        return (language_of(request.environ) if request else ENGLISH).json(obj).decode()
