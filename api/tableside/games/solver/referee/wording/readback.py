"""Says a rule as a person would. In English, the words read as the same rule."""

from collections.abc import Sequence

from tableside.core.deck import Deck
from tableside.core.messages import Message, Text, capitalised, say, say_in
from tableside.games.solver.referee.logic import formula as f
from tableside.games.solver.referee.logic.grid import possible
from tableside.games.solver.referee.logic.scene import inputs
from tableside.games.solver.referee.wording.claims import CARDS, Claims, bracketed, one_of, pieces, undenied
from tableside.games.solver.referee.wording.names import names_of
from tableside.games.solver.referee.wording.qualities import Quality, quality

_COMPOUND = f.And | f.Or | f.If | f.Cycle | f.Pattern | f.Runs | f.Truth


class Wording:
    def __init__(self, deck: Deck) -> None:
        self._cards = len(deck.cards)
        self.names = names_of(deck)
        self.claims = Claims(self.names, self._counted)

    def sentence(self, test: f.Formula, alone: bool = True) -> Message:
        """A bare description would be a heading before another sentence, and a bracket takes no capital."""
        card = self._card(test)
        if card and (not alone or (isinstance(test, f.And | f.Or) and self._set_apart(test))):
            # Translators: {card} is one or more of "a card to play", as in "a red card, or an even card".
            return say("Play {card}.", card=card)
        return capitalised(say("{rule}.", rule=self.phrase(test)))

    def opening(self, test: f.Formula) -> Message:
        if isinstance(test, f.Truth):
            return say("Any card may start.") if test.value else say("No card may start.")
        if card := self._card(test):
            return say("Start with {card}.", card=bracketed(card) if isinstance(test, f.And | f.Or) else card)
        claim = self.claim(f.moved(test, f.FIRST))
        # Translators: {claim} is a main clause, as in "the first card's cost is 2". A colon may help.
        return say("To start, {claim}.", claim=bracketed(claim) if isinstance(test, _COMPOUND) else claim)

    def phrase(self, test: f.Formula) -> Text:
        """The card to play if that says it all, or else a clause."""
        match undenied(test)[0]:
            case f.Among(f.Repeats(feature) as repeats):
                # A card that lacks the value repeats nothing, and yet its count is not 0.
                unseen = f.Not(f.Among(repeats, ((1, f.ENDLESS),)))
                if undenied(test) == undenied(unseen):
                    name = self.names.attribute(feature)
                    # Translators: A card to play, whose value of {attribute} no card there has yet.
                    return say("any {attribute} not yet on the main track", attribute=name)
        return self._card(test) or self.claim(test)

    def claim(self, test: f.Formula, after_if: bool = False) -> Text:
        """A clause with a subject of its own, so that it can stand beside any other."""
        match test:
            case f.Truth(True) if after_if:
                return say_in("after “if”", "any card is allowed")
            case f.Truth(False) if after_if:
                return say_in("after “if”", "no card is allowed")
            case f.Truth(value):
                return say("any card is allowed") if value else say("no card is allowed")
            case f.And(tests) | f.Or(tests):
                # After "at most 2", a distance could be taken for another bound.
                claims = [
                    bracketed(claim) if self._loose(one) or _is_distance(one) else claim
                    for one, claim in ((one, self.claim(one, after_if)) for one in tests)
                ]
                return _joined(claims, "and" if isinstance(test, f.And) else "or")
            case _ if after_if and isinstance(undenied(test)[0], _COMPOUND | f.Not):
                # Translators: {rule} is a main clause or an order. Write, say, "it holds that: {rule}".
                return say_in("after “if”", "{rule}", rule=self.claim(test))
            case f.If():
                return self._cases(test)
            case f.Cycle((one, other)):
                # Translators: Each step is a deck's word, "even", "odd", or a card to play in brackets.
                return say(
                    "alternate between {one} and {other}", one=self._step(one), other=self._step(other)
                )
            case f.Cycle(steps):
                return say("cycle through {steps}", steps=_joined(list(map(self._step, steps)), ","))
            case f.Pattern(steps):
                return say("repeat {steps}, from the start", steps=_joined(list(map(self._step, steps)), ","))
            case f.Runs(feature, length):
                name = self.names.attribute(feature)
                return say("the {attribute} changes every {length} cards", attribute=name, length=length)
            case f.Not(inner) if isinstance(inner, _COMPOUND | f.Not):
                # Translators: Denies a whole clause or a card to play.
                return say("not ({rule})", rule=self._card(inner) or self.claim(inner))
        if found := self._quality(test):
            return _card_is(found, after_if)
        return self.claims.claim(*undenied(test), after_if)

    def _quality(self, test: f.Formula) -> Quality | None:
        return quality(*undenied(test), self.names, self.claims)

    def _card(self, test: f.Formula) -> Text | None:
        """The test as a description of the card to play, if it can be one."""
        if not isinstance(test, f.And | f.Or):
            return found.card if (found := self._quality(test)) and found.back == 0 else None
        if isinstance(test, f.And) and self._sounds_like_a_choice(test):
            return None
        if isinstance(test, f.And) and (said := self._one_card(test)):
            return said
        cards = [(one, card) for one in test.tests if (card := self._card(one))]
        return (
            self._in_a_row(test, cards, ", and" if isinstance(test, f.And) else ", or")
            if len(cards) == len(test.tests)
            else None
        )

    def _sounds_like_a_choice(self, test: f.And) -> bool:
        """As "hearts and spades" does: it lists one attribute twice, or no one card fits it all."""
        listed = [one.term for one in test.tests if isinstance(one, f.Among)]
        return len(set(listed)) < len(listed) or not possible(test, self._cards)

    def _one_card(self, test: f.And) -> Text | None:
        """Several tests as one description: "a spade that is even"."""
        found = [(one, its) for one in test.tests if (its := self._quality(one)) and its.back == 0]
        if len(found) < len(test.tests):
            return None
        found.sort(key=lambda pair: (not pair[1].brief, not pair[1].noun))
        plain = inputs(test) == {0} and not self._set_apart(test)
        if found[0][1].brief and (plain or not found[0][1].number):
            card = found.pop(0)[1].card
        elif sum(inputs(one) == {0} for one in test.tests) > 1:
            card = say("a card")
        else:
            return None
        if len(found) == 1 and found[0][1].denied and found[0][0] not in self._set_apart(test):
            return say("{card} that is not {quality}", card=card, quality=found[0][1].denied)
        rest = self._in_a_row(test, [(one, its.adjective) for one, its in found], "and")
        # Translators: {card} is "a card to play". {quality} is one or more messages "said of a card".
        return say("{card} that is {quality}", card=card, quality=rest)

    def _in_a_row(self, whole: f.And | f.Or, said: list[tuple[f.Formula, Text]], link: str) -> Text:
        """A number after a comparison could be a distance, and a denial needs no brackets at the end."""
        apart = self._set_apart(whole)
        said.sort(key=lambda pair: _order(pair[0]))
        return _joined([bracketed(words) if one in apart else words for one, words in said], link)

    def _set_apart(self, whole: f.And | f.Or) -> set[f.Formula]:
        """The descriptions that could run into the next one."""
        denials = [one for one in sorted(whole.tests, key=_order)[:-1] if not undenied(one)[1]]
        if isinstance(whole, f.And):
            distances = list(filter(_is_distance, whole.tests))[:-1]
            return {*denials, *distances, *filter(self._loose, whole.tests)}
        return {*denials, *(one for one in whole.tests if _wraps(one) or not self._short(one))}

    def _short(self, test: f.Formula) -> bool:
        """One test, or two as in "a red card that is even"."""
        if not isinstance(test, f.And):
            return True
        plain = all(undenied(one)[1] and not self._loose(one) for one in test.tests)
        return len(test.tests) == 2 and plain and self._one_card(test) is not None

    def _cases(self, test: f.If) -> Text:
        condition = self.claim(test.condition, after_if=True)
        if not isinstance(test.condition, f.And | f.Or):
            condition = self._apart(test.condition, condition)
        about_it = inputs(test.condition) == {0} and self._quality(test.condition) is not None
        then = self._branch(test.then, about_it)
        about_it &= test.then == f.TRUE or self._card(test.then) is not None
        if isinstance(test.then, f.And | f.Or) and not self._card(test.then):
            # Translators: The {then} of "if {condition}, {then}". If that has a "then", write just {claim}.
            then = say("then {claim}", claim=then)
        if test.otherwise == f.TRUE:
            return say("if {condition}, {then}; otherwise play any card", condition=condition, then=then)
        if isinstance(test.otherwise, f.If):
            cases = self._cases(test.otherwise)
            # Translators: {cases} begins with another "if".
            return say(
                "if {condition}, {then}; otherwise {cases}", condition=condition, then=then, cases=cases
            )
        rest = self._branch(test.otherwise, about_it)
        # Translators: {condition} is "after “if”". {then} and {rest} are "after “then” or “otherwise”".
        return say("if {condition}, {then}; otherwise {rest}", condition=condition, then=then, rest=rest)

    def _branch(self, test: f.Formula, about_it: bool) -> Text:
        if test == f.TRUE:
            return say_in("after “then” or “otherwise”", "play any card")
        found = self._quality(test)
        if about_it and found and found.back == 0 and found.holds and not self._loose(test, alone=True):
            return say_in("after “then” or “otherwise”", "it must be {quality}", quality=found.adjective)
        card = self._card(test)
        said = card or self.claim(test)
        if not isinstance(test, f.And | f.Or):
            said = self._apart(test, said)
        if card:
            return say_in("after “then” or “otherwise”", "play {card}", card=said)
        # Translators: {claim} is a main clause, as in "this card's cost is 2". You may put "it holds:" first.
        return say_in("after “then” or “otherwise”", "{claim}", claim=said)

    def _apart(self, test: f.Formula, said: Text) -> Text:
        return bracketed(said) if self._loose(test, alone=True) else said

    def _loose(self, test: f.Formula, alone: bool = False) -> bool:
        """Whether its words could run into its neighbours'. Alone, it has no "and" or "or" beside it."""
        simple, _ = undenied(test)
        if not isinstance(simple, f.Among | f.Step) or _wraps(simple):
            return isinstance(simple, _COMPOUND | f.Step)
        term = simple.term if isinstance(simple, f.Among) else None
        feature = term.feature if isinstance(term, f.Prop) else None
        values = self.names.values(feature, simple.spans) if feature else []
        return len(values or pieces(simple.spans, feature)) > (2 if alone else 1)

    def _step(self, test: f.Formula) -> Text:
        """A word if there is one, as in "clubs, hearts, spades"."""
        match undenied(test):
            case f.Among(f.Prop(feature), spans), True if not feature.ordered:
                name, *more = self.names.values(feature, spans)
                if name.clear and not more:
                    return one_of([name])
            case f.Multiple(f.Prop(), f.Const(2)) | f.Odd(f.Prop()), True if found := self._quality(test):
                return found.adjective
        return bracketed(self.phrase(test))

    def _counted(self, test: f.Formula) -> Text:
        match test:
            case f.Among(f.Prop(feature), spans) if len(values := self.names.values(feature, spans)) == 1:
                if values[0].clear:
                    cards = f"{values[0].noun or values[0].typed + ' card'}s"
                    # Translators: English has "spades". Write "cards with {attribute} {value}".
                    return say_in(
                        "cards that are counted",
                        "{english_value}",
                        english_value=cards,
                        attribute=self.names.attribute_for(feature, values[0]),
                        value=values[0].bare,
                    )
        # Translators: The cards that are counted. {claim} is a main clause about "this card".
        return say("cards ({claim})", claim=self.claim(test))


def _card_is(found: Quality, after_if: bool) -> Text:
    card, quality = CARDS[found.back], found.denied or found.adjective
    if after_if and found.holds:
        return say_in("after “if”", "{card} is {quality}", card=card, quality=quality)
    if after_if:
        return say_in("after “if”", "{card} is not {quality}", card=card, quality=quality)
    if found.holds:
        # Translators: {card} is such as "the last card". {quality} is a range, or is "said of a card".
        return say("{card} is {quality}", card=card, quality=quality)
    return say("{card} is not {quality}", card=card, quality=quality)


def _order(test: f.Formula) -> tuple[bool, bool]:
    return not undenied(test)[1], inputs(test) != {0}


def _is_distance(test: f.Formula) -> bool:
    return isinstance(undenied(test)[0], f.Step)


def _wraps(test: f.Formula) -> bool:
    simple, _ = undenied(test)
    return isinstance(simple, f.Step) and bool(simple.lap)


def _joined(items: Sequence[Text], link: str) -> Text:
    """Joins halves, so that a long list makes a shallow message."""
    if len(items) == 1:
        return items[0]
    one, other = _joined(items[: len(items) // 2], link), _joined(items[len(items) // 2 :], link)
    match link:
        case "and":
            return say("{one} and {other}", one=one, other=other)
        case "or":
            return say("{one} or {other}", one=one, other=other)
        case ", and":
            return say("{one}, and {other}", one=one, other=other)
        case ", or":
            # Translators: Joins cards to play. Keep a comma, since each may have an "or" of its own.
            return say("{one}, or {other}", one=one, other=other)
    return say("{one}, {other}", one=one, other=other)
