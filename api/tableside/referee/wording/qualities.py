"""The short ways to say a simple test of one card: "a spade", "even", "the same suit as the last card"."""

from dataclasses import dataclass

from tableside.core.messages import Text, either, say
from tableside.referee.logic import formula as f
from tableside.referee.logic.features import Feature
from tableside.referee.wording.claims import CARDS, Claims, comparison, one_of, pieces
from tableside.referee.wording.names import Name, Names, with_article


@dataclass(frozen=True)
class Quality:
    """One test of the card `back` places ago. `card` follows "play", and `adjective` follows "it is"."""

    back: int
    card: Text
    adjective: Text
    holds: bool = True
    brief: bool = False  # Whether `card` is a word or two, such as "a red card".
    noun: bool = False  # Whether it is "a spade" in both forms.
    number: bool = False  # Whether it could be taken for a distance before a comparison.


def quality(test: f.Formula, holds: bool, names: Names, claims: Claims) -> Quality | None:
    found = _quality(test, names, claims)
    if found is None or holds:
        return found
    card = say("a card that is not {quality}", quality=found.adjective)
    return Quality(found.back, card, say("not {quality}", quality=found.adjective), holds=False)


def _quality(test: f.Formula, names: Names, claims: Claims) -> Quality | None:
    match test:
        case f.Among(f.Prop(feature, back), spans) if values := names.values(feature, spans):
            return _named(back, feature, values) if all(name.clear for name in values) else None
        case f.Compare("=" | "!=" as op, f.Prop(feature, 0), f.Prop(other, back)) if (
            back and other == feature
        ):
            name, card = names.attribute(feature), CARDS[back]
            if feature.kind == "parity" and feature.parent != names.only_number:
                return None
            if op == "=":
                said = say("the same {attribute} as {card}", attribute=name, card=card)
            else:
                said = say("a different {attribute} from {card}", attribute=name, card=card)
            return Quality(0, said, said)
    return _of_number(test, names, claims) if names.only_number else None


def _named(back: int, feature: Feature, values: list[Name]) -> Quality:
    """A translation can use {attribute} and {values}, which need no article and no gender."""
    bare = either(name.bare for name in values)
    cards, qualities = either(name.as_card for name in values), either(name.as_quality for name in values)
    if len(values) > 1 and not any(name.noun for name in values):
        cards = either(
            [
                with_article(values[0].typed),
                *(name.typed for name in values[1:-1]),
                f"{values[-1].typed} card",
            ]
        )
    return Quality(
        back,
        say("{a_card_with_values}", a_card_with_values=cards, attribute=feature.name, values=bare),
        say("{having_values}", having_values=qualities, attribute=feature.name, values=bare),
        brief=len(values) == 1,
        noun=bool(values[0].noun),
        number=feature.ordered and values[0].bare not in feature.groups,
    )


def _of_number(test: f.Formula, names: Names, claims: Claims) -> Quality | None:
    """Where the cards have only one number, it goes without saying."""
    said: Text
    match test:
        case f.Among(f.Prop(feature, back), spans):
            return _numbered(back, feature, pieces(spans, feature), names, claims)
        case f.Multiple(f.Prop(_, back), f.Const(2)):
            return Quality(back, say("an even card"), say("even"), brief=True)
        case f.Odd(f.Prop(_, back)):
            return Quality(back, say("an odd card"), say("odd"), brief=True)
        case f.Prime(f.Prop(_, back)):
            return Quality(back, say("a prime card"), say("prime"), brief=True)
        case f.Multiple(f.Prop(_, back), f.Const(number)):
            said = say("a multiple of {number}", number=number)
            return Quality(back, said, said)
        case f.Compare(op, f.Prop(_, 0), f.Prop(_, back)) if back:
            said = comparison(op, CARDS[back])
        case f.Step(f.Prop(_, 0), f.Prop(_, back)) if back:
            said = claims.distance(test, CARDS[back])
        case _:
            return None
    return Quality(0, say("a card {compared}", compared=said), said)


def _numbered(
    back: int, feature: Feature, spans: list[tuple[int, int]], names: Names, claims: Claims
) -> Quality | None:
    if all(low == high and low >= 0 and low in feature.labels for low, high in spans):
        return _named(back, feature, [names.number(feature, low) for low, _ in spans])
    (low, high), *more = spans
    if more or low == high:
        return None
    if low != -f.ENDLESS and high != f.ENDLESS:
        said = claims.span(low, high, feature)
        return Quality(back, say("a card {in_range}", in_range=said), said)
    end = high if low == -f.ENDLESS else low
    name = names.number(feature, end)
    if end < 0 or end not in feature.labels or not name.noun:
        return None
    if end == high:
        said = say("{a_value} or lower", a_value=name.as_card, value=one_of([name]))
    else:
        said = say("{a_value} or higher", a_value=name.as_card, value=one_of([name]))
    return Quality(back, said, said)
