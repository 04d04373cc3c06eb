"""The short ways to say a simple test of one card: "a spade", "even", "the same suit as the last card"."""

from dataclasses import dataclass

from tableside.core.messages import Text, either, say, say_in
from tableside.games.solver.referee.logic import formula as f
from tableside.games.solver.referee.logic.features import Feature
from tableside.games.solver.referee.wording import card_comparisons
from tableside.games.solver.referee.wording.claims import Claims, one_of, pieces
from tableside.games.solver.referee.wording.names import Name, Names, with_article


@dataclass(frozen=True)
class Quality:
    """One test of the card `back` places ago. `card` follows "play", and `adjective` follows "it is"."""

    back: int
    card: Text
    adjective: Text
    denied: Text | None = None  # The adjective without its "not", which other languages put by the verb.
    brief: bool = False  # Whether `card` is a word or two, such as "a red card".
    noun: bool = False  # Whether it is "a spade" in both forms.
    number: bool = False  # Whether it could be taken for a distance before a comparison.

    @property
    def holds(self) -> bool:
        return self.denied is None


def quality(test: f.Formula, holds: bool, names: Names, claims: Claims) -> Quality | None:
    found = _quality(test, names, claims)
    if found is None or holds:
        return found
    # Translators: {quality} is a range, or a message that is "said of a card".
    card = say("a card that is not {quality}", quality=found.adjective)
    # Translators: Only in a row of qualities, as in "a spade that is even and not a face card".
    adjective = say_in("said of a card", "not {quality}", quality=found.adjective)
    return Quality(found.back, card, adjective, denied=found.adjective)


def _quality(test: f.Formula, names: Names, claims: Claims) -> Quality | None:
    match test:
        case f.Among(f.Prop(feature, back), spans) if values := names.values(feature, spans):
            return _named(back, feature, values, names) if all(name.clear for name in values) else None
        case f.Compare("=" | "!=" as op, f.Prop(feature, 0), f.Prop(other, back)) if (
            back and other == feature
        ):
            if feature.kind == "parity" and feature.parent != names.only_number:
                return None
            return Quality(0, *card_comparisons.alike(op, names.attribute(feature), back))
    return _of_number(test, names, claims) if names.only_number else None


def _named(back: int, feature: Feature, values: list[Name], names: Names) -> Quality:
    """A translation can use {attribute} and {values}, which need no article and no gender."""
    bare, attribute = either(name.bare for name in values), names.attribute_for(feature, values[0])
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
        # Translators: English has "a spade" or "a red card". Write "a card with {attribute} {values}".
        say_in("a card to play", "{english_values}", english_values=cards, attribute=attribute, values=bare),
        # Translators: What follows "the card is". Write "of {attribute} {values}", or just {values}.
        say_in(
            "said of a card", "{english_values}", english_values=qualities, attribute=attribute, values=bare
        ),
        brief=len(values) == 1,
        noun=bool(values[0].noun),
        number=feature.ordered and not values[0].group,
    )


def _of_number(test: f.Formula, names: Names, claims: Claims) -> Quality | None:
    """Where the cards have only one number, it goes without saying."""
    said: Text
    match test:
        case f.Among(f.Prop(feature, back), spans):
            return _numbered(back, feature, pieces(spans, feature), names, claims)
        case f.Multiple(f.Prop(_, back), f.Const(2)):
            return Quality(back, say("an even card"), say_in("said of a card", "even"), brief=True)
        case f.Odd(f.Prop(_, back)):
            return Quality(back, say("an odd card"), say_in("said of a card", "odd"), brief=True)
        case f.Prime(f.Prop(_, back)):
            return Quality(back, say("a prime card"), say_in("said of a card", "prime"), brief=True)
        case f.Multiple(f.Prop(_, back), f.Const(number)):
            card = say_in("a card to play", "a multiple of {number}", number=number)
            return Quality(back, card, say_in("said of a card", "a multiple of {number}", number=number))
        case f.Compare(op, f.Prop(_, 0), f.Prop(_, back)) if back:
            said = card_comparisons.ordered(op, back)
        case f.Step(f.Prop(_, 0), f.Prop(_, back)) if back:
            said = card_comparisons.distant(test, claims.numbers(test.spans, None), back)
        case _:
            return None
    # Translators: {compared} is "said of a card", as in "higher than the last card". Add "that is" at need.
    return Quality(0, say("a card {compared}", compared=said), said)


def _numbered(
    back: int, feature: Feature, spans: list[tuple[int, int]], names: Names, claims: Claims
) -> Quality | None:
    if all(low == high and low >= 0 and low in feature.labels for low, high in spans):
        return _named(back, feature, [names.number(feature, low) for low, _ in spans], names)
    (low, high), *more = spans
    if more or low == high:
        return None
    if low != -f.ENDLESS and high != f.ENDLESS:
        said = claims.span(low, high, feature)
        # Translators: {in_range} is "from {low} to {high}".
        return Quality(back, say("a card {in_range}", in_range=said), said)
    end = high if low == -f.ENDLESS else low
    name = names.number(feature, end)
    if end < 0 or end not in feature.labels or not name.noun:
        return None
    english, value, attribute = name.as_card, one_of([name]), feature.title
    if end == high:
        return Quality(
            back,
            # Translators: English has "a 5". Write "a card with {attribute} {value} or lower".
            say_in(
                "a card to play",
                "{english_value} or lower",
                english_value=english,
                value=value,
                attribute=attribute,
            ),
            say_in(
                "said of a card",
                "{english_value} or lower",
                english_value=english,
                value=value,
                attribute=attribute,
            ),
        )
    return Quality(
        back,
        say_in(
            "a card to play",
            "{english_value} or higher",
            english_value=english,
            value=value,
            attribute=attribute,
        ),
        say_in(
            "said of a card",
            "{english_value} or higher",
            english_value=english,
            value=value,
            attribute=attribute,
        ),
    )
