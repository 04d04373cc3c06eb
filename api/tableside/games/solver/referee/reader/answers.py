"""Answers a typed text with its rule, or with a refusal that offers the rules that may have been meant."""

from contextlib import suppress
from functools import lru_cache

from tableside.core.deck import Deck
from tableside.core.errors import Malformed
from tableside.core.messages import Message, Sentences, Text, capitalised, say, sentences
from tableside.core.table import Json
from tableside.games.solver.referee.logic import formula as f
from tableside.games.solver.referee.logic.budget import Stop, never
from tableside.games.solver.referee.logic.features import attributes_of
from tableside.games.solver.referee.logic.notation import to_json
from tableside.games.solver.referee.logic.parsing import BadFormula, from_json
from tableside.games.solver.referee.reader.constructions.context import Reading, context_of
from tableside.games.solver.referee.reader.reading import MAX_LENGTH, TypedText, reading_of
from tableside.games.solver.referee.rule import Caller, Rule, check_sense, rule_from, rule_of
from tableside.games.solver.referee.wording.readback import Wording
from tableside.games.solver.referee.wording.tokens import Token
from tableside.translation import ENGLISH, Language

MOST_OFFERS = 5
_WITHIN_ALL_LIMITS = 24  # A formula of so few tests and terms need not be taken apart to be sure of that.
_MOST_NAMED = 6


def read_rule(deck: Deck, text: str, stop: Stop = never, language: Language = ENGLISH) -> Rule:
    """The text may be in `language` or in English."""
    return _read(deck, text, language, Caller(stop))


@lru_cache(maxsize=64)
def _read(deck: Deck, text: str, language: Language, caller: Caller) -> Rule:
    typed = reading_of(deck, text, language, caller.stop)
    if not isinstance(typed, TypedText):
        try:
            # By way of the JSON, so that a rule means the same before it is stored and after.
            return rule_from(deck, to_json(*typed), caller.stop)
        except BadFormula as error:
            raise _refusal(error.code, error.cause, text, [], []) from None
    if offers := _offers(deck, typed, language, caller.stop):
        unsure = say("The referee is not sure what this means. Pick a reading, or reword it.")
        raise _refusal("rule_not_understood", unsure, text, offers[0]["unread"], offers)
    unknown = typed.words.unknown
    refusal = _refusal("rule_not_understood", _no_rule(deck, _as_typed(text, unknown)), text, unknown, [])
    if named := [one for one in typed.attributes if one.source]:
        refusal.extra["attribute"] = (named[0].parent or named[0]).title
    raise refusal


def _refusal(code: str, cause: Text, text: str, unread: list[Token], offers: list[Json]) -> Malformed:
    return Malformed(
        code,
        cause,
        column=unread[0].start + 1 if unread else 1,
        unread=_as_typed(text, unread),
        suggestions=[offer["reading"] for offer in offers],
        offers=[offer | {"unread": _as_typed(text, offer["unread"])} for offer in offers],
    )


def _offers(deck: Deck, typed: TypedText, language: Language, stop: Stop) -> list[Json]:
    """Each differs from those before it, accepts some cards and refuses others, and can be typed back in."""
    context, kept, offers = context_of(deck), list[Reading](), list[Json]()
    for offer in typed.offers():
        with suppress(Malformed):
            body, start = reading = from_json(deck, to_json(*offer.meaning))
            check_sense(deck, body, start)
            if context.is_idle(body) or any(context.same(reading, other) for other in kept):
                continue
            if len(f.nodes(body)) > _WITHIN_ALL_LIMITS:
                rule_of(deck, body, start, stop)
            words = language.sentence(Wording(deck).reading(body, start))
            if len(words) <= MAX_LENGTH:
                kept.append(reading)
                offers.append({"reading": words, "formula": to_json(*reading), "unread": typed.unread(offer)})
        if len(offers) == MOST_OFFERS:
            break
    return offers


def _as_typed(text: str, tokens: list[Token]) -> list[str]:
    """Half of a surrogate pair could not be sent back."""
    return [text[token.start : token.end].encode(errors="replace").decode() for token in tokens]


def _no_rule(deck: Deck, unknown: list[str]) -> Message:
    words: list[Text] = []
    for feature in attributes_of(deck):
        codes = list(feature.labels)
        shown = codes if len(codes) <= _MOST_NAMED else [*codes[:2], None, codes[-1]]
        values = Sentences(("…" if code is None else feature.label(code) for code in shown), ", ")
        words.append(say("{attribute}: {values}.", attribute=capitalised(feature.title), values=values))
    named = ", ".join(word[:40] for word in unknown[:_MOST_NAMED])
    ordered = context_of(deck).ordered
    return sentences(
        say("Unknown words: {words}.", words=named) if named else None,
        say("A word for several values needs a group of that name in the deck.") if named else None,
        None if ordered else say("No attribute of this deck has an order, so no card is higher or lower."),
        say("The referee finds no rule in this. These are the deck’s words."),
        *words,
    )
