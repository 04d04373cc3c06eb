"""The short ways to say a simple test of one card: "a spade", "even", "the same suit as the last card"."""

from dataclasses import dataclass

from tableside.core.messages import Text
from tableside.games.solver.referee.logic import formula as f
from tableside.games.solver.referee.logic.features import Feature
from tableside.games.solver.referee.wording import phrases as p
from tableside.games.solver.referee.wording.claims import (
    Claims,
    is_within,
    listed_or,
    number_kind,
    pieces,
    wrapping,
)
from tableside.games.solver.referee.wording.names import Name, Names, with_article
from tableside.games.solver.referee.wording.phrases import fill


@dataclass(frozen=True)
class Quality:
    """One test of the card `back` places ago. `card` follows "play", and `adjective` follows "it is"."""

    back: int
    card: Text
    adjective: Text
    denied: Text | None = None  # The adjective without its "not", which other languages put by the verb.
    word: str = ""  # If English says it in a word, such as "red" or "spade".
    noun: bool = False  # Whether that word is a noun.
    choices: int = 1  # How many values it lists.


def quality(test: f.Formula, holds: bool, names: Names, claims: Claims) -> Quality | None:
    found = _quality(test, names, claims)
    if found is None or holds:
        return found
    said = found.adjective
    return Quality(
        found.back, fill(p.CARD_NOT, quality=said), fill(p.NOT, quality=said), said, choices=found.choices
    )


def _quality(test: f.Formula, names: Names, claims: Claims) -> Quality | None:
    match test:
        case f.Among(f.Prop(feature, back), spans) if values := names.values(feature, spans):
            return _named(back, feature, values, names)
        case f.Compare("=" | "!=" as op, f.Prop(feature, 0), f.Prop(other, back)) if (
            back and other == feature
        ):
            words = {"attribute": names.attribute(feature), **_card(back)}
            return Quality(0, fill(p.CARD_ALIKE[op], **words), fill(p.ALIKE[op], **words))
    return _of_number(test, names, claims) if names.only_number else None


def _card(back: int) -> dict[str, Text]:
    return {"card": p.CARDS[back], "bare_card": p.BARE_CARDS[back]}


def _named(back: int, feature: Feature, values: list[Name], names: Names) -> Quality | None:
    """A translation can use {attribute} and {values}, which need no article and no gender."""
    if not all(name.clear for name in values):
        return None
    first, cards = values[0], [name.as_card for name in values]
    if len(values) > 1 and not any(name.noun for name in values):
        cards = [
            with_article(first.typed),
            *(name.typed for name in values[1:-1]),
            f"{values[-1].typed} card",
        ]
    words = {
        "attribute": names.attribute_for(feature, first),
        "values": listed_or([name.bare for name in values]),
    }
    return Quality(
        back,
        fill(p.CARD_NAMED, english_values=listed_or(cards), **words),
        fill(p.NAMED, english_values=listed_or([name.as_quality for name in values]), **words),
        word=(first.noun or first.typed) * (len(values) == 1),
        noun=bool(first.noun),
        choices=len(values),
    )


def _of_number(test: f.Formula, names: Names, claims: Claims) -> Quality | None:
    """Where the cards have only one number, it goes without saying."""
    said: Text
    match test:
        case f.Among(f.Prop(feature, back), spans):
            return _numbered(back, feature, pieces(spans, feature), names, claims)
        case f.Multiple(f.Prop(_, back)) | f.Odd(f.Prop(_, back)) | f.Prime(f.Prop(_, back)) if (
            kind := number_kind(test)
        ):
            return Quality(back, p.CARD_KINDS[kind], p.KINDS[kind], word=kind)
        case f.Multiple(f.Prop(_, back), f.Const(number)):
            return Quality(back, fill(p.CARD_MULTIPLE, number=number), fill(p.MULTIPLE, number=number))
        case f.Compare(op, f.Prop(_, 0), f.Prop(_, back)) if back:
            said = fill(p.COMPARED[op], **_card(back))
        case f.Step(f.Prop(_, 0), f.Prop(_, back), way, spans) if back:
            within = not way and is_within(test)
            amount = spans[0][1] if within else claims.numbers(spans, None)
            said = wrapping(test, fill(p.WITHIN if within else p.DISTANT[way], amount=amount, **_card(back)))
        case _:
            return None
    return Quality(0, fill(p.CARD_COMPARED, compared=said), said)


def _numbered(
    back: int, feature: Feature, spans: list[tuple[int, int]], names: Names, claims: Claims
) -> Quality | None:
    if all(
        low == high and low in feature.labels and (low >= 0 or low in feature.unplaced) for low, high in spans
    ):
        return _named(back, feature, [names.number(feature, low) for low, _ in spans], names)
    (low, high), *more = spans
    if more or low == high:
        return None
    if low != -f.ENDLESS and high != f.ENDLESS:
        said = claims.span(low, high, feature)
        return Quality(back, fill(p.CARD_IN_RANGE, in_range=said), said)
    order, end = ("<=", high) if low == -f.ENDLESS else (">=", low)
    name = names.number(feature, end)
    if end < 0 or end not in feature.labels or not name.noun:
        return None
    words = {"english_value": name.as_card, "value": name.bare, "attribute": names.attribute(feature)}
    return Quality(back, fill(p.CARD_BOUNDED[order], **words), fill(p.BOUNDED[order], **words))
