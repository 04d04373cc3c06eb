"""Takes a text through tokens, grammar and meaning. If that fails, it tries once more in plainer words."""

from functools import partial

from tableside.core.deck import Deck
from tableside.core.errors import Malformed
from tableside.core.messages import ByLanguage, say, sentences
from tableside.games.solver.referee.english.meaning.rules import Reading, read_tokens
from tableside.games.solver.referee.english.paraphrasing.claims import check
from tableside.games.solver.referee.english.paraphrasing.draft import Draft
from tableside.games.solver.referee.english.paraphrasing.paraphrases import all_paraphrases, paraphrased
from tableside.games.solver.referee.english.refusals import TOO_TANGLED, NoParse, NotUnderstood
from tableside.games.solver.referee.english.suggestions import suggestions
from tableside.games.solver.referee.english.tokens.context import Context
from tableside.games.solver.referee.english.tokens.deck_words import deck_words
from tableside.games.solver.referee.english.tokens.passes import tokens_of
from tableside.games.solver.referee.logic.budget import Budget, Stop, TooComplex, never

MAX_LENGTH = 2000
_ONLY_ENGLISH = say("The referee reads typed rules only in English. Build the rule by tapping instead.")


def read(deck: Deck, text: str, stop: Stop = never) -> Reading:
    """The rule's body, and its start clause if it has one."""
    context = Context(deck_words(deck), Budget(stop, excuse=TOO_TANGLED))
    try:
        return _read(text, context)
    except NotUnderstood as error:
        texts = suggestions(text, error.offers, lambda changed: _read(changed, context))
        detail = ByLanguage(error.detail, partial(sentences, _ONLY_ENGLISH, error.detail))
        raise Malformed("rule_not_understood", detail, column=error.start + 1, suggestions=texts) from None


def _read(text: str, context: Context) -> Reading:
    if len(text) > MAX_LENGTH:
        limit = ByLanguage(f"{MAX_LENGTH:,}", lambda: str(MAX_LENGTH))
        raise TooComplex(say("A rule can have up to {limit} characters.", limit=limit))
    try:
        return _as_written(text, context)
    except NotUnderstood as error:
        first_error = error
    draft = paraphrased(text, all_paraphrases(), context)
    if draft.text == text:
        raise first_error
    try:
        body, start = _as_written(draft.text, context)
    except NotUnderstood as error:
        raise _more_telling(first_error, error, draft, text) from None
    for claim in draft.claims:
        check(claim, body, lambda remark: _as_written(remark, context)[0], context)
    return body, start


def _as_written(text: str, context: Context) -> Reading:
    try:
        return read_tokens(*tokens_of(text, context), context)
    except NoParse as error:
        raise _stuck_at(text[error.start : error.end], error.start) from None


def _more_telling(first: NotUnderstood, second: NotUnderstood, draft: Draft, typed: str) -> NotUnderstood:
    """The error that comes later, unless a paraphrase has dealt with the first.

    It quotes only typed words.
    """
    place = draft.origin(second.start)
    if place <= first.start and first.start in draft.origins:
        return first
    if draft.is_new(second.start) and typed[place:].split():
        return first if first.offers else _stuck_at(typed[place:].split()[0], place)
    return NotUnderstood(second.detail, place, filter(None, map(draft.as_typed, second.offers)))


def _stuck_at(words: str, start: int) -> NotUnderstood:
    return NotUnderstood(say("The referee cannot follow the rule at “{words}”.", words=words[:40]), start)
