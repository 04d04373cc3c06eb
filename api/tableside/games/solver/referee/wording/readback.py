"""Says a rule as a person would, with no brackets. What is too tangled for a sentence becomes a list."""

from collections.abc import Sequence

from tableside.core.deck import Deck
from tableside.core.messages import ByLanguage, Message, Sentences, Text, capitalised
from tableside.games.solver.referee.logic import formula as f
from tableside.games.solver.referee.wording import phrases as p
from tableside.games.solver.referee.wording.claims import Claims, number_kind, one_of, pieces, undenied
from tableside.games.solver.referee.wording.names import names_of, with_article
from tableside.games.solver.referee.wording.phrases import fill
from tableside.games.solver.referee.wording.qualities import Quality, quality

BULLET = "•"
MOST_IN_A_ROW = 4  # More tests than this are a list.
_SIMPLE = f.Among | f.Compare | f.Multiple | f.Odd | f.Prime | f.Step


class Wording:
    def __init__(self, deck: Deck) -> None:
        self.names = names_of(deck)
        self.claims = Claims(self.names, self._counted)
        self._has_lines = False

    def reading(self, body: f.Formula, start: f.Formula | None = None) -> Message:
        """The whole rule. A bare description would be a heading before another sentence."""
        card = start and not self._parity_alternates(body) and self._cards(body)
        said = (
            fill(p.PLAY_SENTENCE, card=card)
            if card
            else capitalised(fill(p.SENTENCE, rule=self.phrase(body)))
        )
        return (
            said
            if start is None
            else Sentences((said, self._opening(start)), "\n" if self._has_lines else " ")
        )

    def _opening(self, test: f.Formula) -> Message:
        if isinstance(test, f.Truth):
            return p.MAY_START[test.value]
        card = self._cards(test)
        return fill(p.START_WITH, card=card) if card else fill(p.TO_START, claim=self.phrase(test))

    def phrase(self, test: f.Formula, depth: int = 0) -> Text:
        """The card to play if that says it all, or else a clause, or else a list."""
        if self._parity_alternates(test):
            return p.PARITY_ALTERNATES
        return self._cards(test) or self._clause(test) or self._cases(test, depth) or self._list(test, depth)

    def _parity_alternates(self, test: f.Formula) -> bool:
        match undenied(test):
            case f.Compare("!=", f.Prop(feature, 0), f.Prop(other, 1)), True:
                return (
                    feature == other and feature.kind == "parity" and feature.parent == self.names.only_number
                )
        return False

    def _quality(self, test: f.Formula) -> Quality | None:
        return quality(*undenied(test), self.names, self.claims)

    def _cards(self, test: f.Formula) -> Text | None:
        """The test as one or more descriptions of the card to play, if it can be."""
        match undenied(test):
            case f.Among(f.Repeats(feature) as repeats), _:
                # A card that lacks the value repeats nothing, and yet its count is not 0.
                if undenied(test) == undenied(f.Not(f.Among(repeats, ((1, f.ENDLESS),)))):
                    return fill(p.UNSEEN, attribute=self.names.attribute(feature))
            case f.And() as inner, False if len(self._choices(inner)) == 1 and (card := self._card(inner)):
                return fill(p.EXCEPT, card=card)
        # A denial goes last, where it cannot seem to cover the others.
        choices = sorted(self._choices(test), key=lambda one: not undenied(one)[1])
        cards = [self._card(one) for one in choices[: MOST_IN_A_ROW + 1]]
        return _joined(p.OR_CARD, cards) if len(cards) <= MOST_IN_A_ROW and all(cards) else None  # type: ignore[arg-type]

    def _choices(self, test: f.Formula) -> list[f.Formula]:
        """What is prime, and a circle or a square, is "a prime circle, or a prime square"."""
        if isinstance(test, f.Or):
            return [choice for one in test.tests for choice in self._choices(one)]
        tests = test.tests if isinstance(test, f.And) else ()
        for one in tests:
            if (
                isinstance(one, f.Among)
                and (found := self._quality(one))
                and 1 < found.choices <= MOST_IN_A_ROW
            ):
                values = (value for low, high in one.spans for value in range(low, high + 1))
                each = (f.Among(one.term, ((value, value),)) for value in values)
                return [f.all_of(its if other == one else other for other in tests) for its in each]
        return [test]

    def _card(self, test: f.Formula) -> Text | None:
        tests = test.tests if isinstance(test, f.And) else (test,)
        found = [its for one in tests[:MOST_IN_A_ROW] if (its := self._quality(one)) and its.back == 0]
        if len(found) < len(tests) or self._likenesses(test):
            return None
        if len(found) == 1:
            return found[0].card
        found.sort(key=lambda one: (one.denied is not None, not one.word, not one.noun, one.choices))
        if any(one.choices > 1 for one in found[:-1]) or (found[-1].choices > 1 and not found[-1].denied):
            return None
        if not found[0].word:
            return _that_is(p.A_CARD, found)
        # English puts its adjectives first, as in "a prime red circle".
        head, *rest = found
        adjectives = [one for one in found if one.word and not one.noun]
        words = sorted((one.word for one in adjectives), key=lambda word: word not in p.KINDS)
        noun = with_article(" ".join([*words, head.word if head.noun else "card"]))
        english = _that_is(noun, [one for one in rest if one not in adjectives])
        return ByLanguage(english, lambda: _that_is(head.card, rest))

    def _likenesses(self, test: f.Formula) -> Text | None:
        """Three or more comparisons with the last card name it only once."""
        said = []
        for one in test.tests if isinstance(test, f.And) and len(test.tests) > 2 else ():
            match undenied(one):
                case f.Compare("=" | "!=" as op, f.Prop(feature, 0), f.Prop(other, 1)), True if (
                    feature == other
                ):
                    said.append(fill(p.LIKENESSES[op], attribute=self.names.attribute(feature)))
                case _:
                    return None
        return fill(p.BESIDE_LAST, likenesses=_joined(p.COMMA, said)) if said else None

    def _claims(self, test: f.Formula, after_if: bool = False) -> Text | None:
        """Simple tests in a row, each with a subject of its own."""
        tests = test.tests if isinstance(test, f.And | f.Or) else (test,)
        simple = [undenied(one) for one in tests]
        if len(tests) > MOST_IN_A_ROW or not all(isinstance(one, _SIMPLE) for one, _ in simple):
            return None
        if isinstance(test, f.And) and any(_lists_values(one) for one, _ in simple[:-1]):
            return None
        said = []
        for one, (plain, holds) in zip(tests, simple, strict=True):
            if found := self._quality(one):
                words = found.denied or found.adjective
                said.append(fill(p.CARD_IS[holds, after_if], card=p.CARDS[found.back], quality=words))
            else:
                said.append(self.claims.claim(plain, holds, after_if))  # type: ignore[arg-type]
        return _joined(p.OR if isinstance(test, f.Or) else p.AND, said)

    def _clause(self, test: f.Formula) -> Text | None:
        match test:
            case f.Truth(value):
                return p.TRUTHS[value]
            case f.Runs(feature, length):
                return fill(p.RUNS, attribute=self.names.attribute(feature), length=length)
            case f.Cycle(steps) | f.Pattern(steps):
                said = [step for step in map(self._step, steps) if step]
                if len(said) < len(steps):
                    return None
                if isinstance(test, f.Cycle) and len(said) == 2:
                    return fill(p.ALTERNATE, one=said[0], other=said[1])
                return fill(p.CYCLE if isinstance(test, f.Cycle) else p.PATTERN, steps=_joined(p.COMMA, said))
        return self._likenesses(test) or self._claims(test)

    def _step(self, test: f.Formula) -> Text | None:
        """A word if there is one, as in "clubs, hearts, spades"."""
        found = self._quality(test)
        if not found or found.choices > 1:
            return None
        match undenied(test):
            case f.Among(f.Prop(feature), spans), True if not feature.ordered:
                return one_of(self.names.values(feature, spans))
            case simple, True if number_kind(simple):
                return found.adjective
        return found.card

    def _cases(self, test: f.Formula, depth: int) -> Text | None:
        if not isinstance(test, f.If) or not (condition := self._claims(test.condition, after_if=True)):
            return None
        about_it = (found := self._quality(test.condition)) is not None and found.back == 0
        if not (then := self._branch(test.then, about_it)):
            return None
        if isinstance(test.otherwise, f.If):
            cases = self._cases(test.otherwise, depth)
            self._has_lines = True
            return cases and fill(
                p.IF_MORE, condition=condition, then=then, cases=Sentences((_indent(depth), cases), "")
            )
        rest = self._branch(test.otherwise, about_it)
        return rest and fill(p.IF, condition=condition, then=then, rest=rest)

    def _branch(self, test: f.Formula, about_it: bool) -> Text | None:
        if test == f.TRUE:
            return p.PLAY_ANY
        found = self._quality(test)
        if about_it and found and found.back == 0 and not found.denied:
            return fill(p.MUST_BE, quality=found.adjective)
        if card := self._cards(test):
            return fill(p.PLAY, card=card)
        return (clause := self._clause(test)) and fill(p.MUST_HOLD, claim=clause)

    def _list(self, test: f.Formula, depth: int) -> Text:
        self._has_lines = True
        parts = f.children(test)
        lines = [Sentences((_indent(depth), BULLET + " ", self.phrase(one, depth + 1)), "") for one in parts]  # type: ignore[arg-type]
        if isinstance(test, f.If):
            condition, then = (Sentences((line, _indent(depth)), "") for line in lines[:2])
            return fill(p.IF_THIS, condition=condition, then=then, rest=lines[2])
        headings = {f.Not: p.NOT_THIS, f.Or: p.ANY_OF, f.Cycle: p.CYCLE_OF, f.Pattern: p.PATTERN_OF}
        heading = headings.get(type(test), p.BOTH if len(lines) == 2 else p.ALL_OF)
        return fill(heading, count=len(lines), lines=Sentences(lines, ""))

    def _counted(self, test: f.Formula) -> Text:
        match test:
            case f.Among(f.Prop(feature), spans) if len(values := self.names.values(feature, spans)) == 1:
                if (name := values[0]).clear:
                    cards = f"{name.noun or name.typed + ' card'}s"
                    attribute = self.names.attribute_for(feature, name)
                    return fill(p.COUNTED_VALUE, english_value=cards, attribute=attribute, value=name.bare)
        return fill(p.COUNTED_KIND, kind=self.phrase(test))


def _that_is(card: Text, qualities: list[Quality]) -> Text:
    if len(qualities) == 1 and qualities[0].denied:
        return fill(p.THAT_IS_NOT, card=card, quality=qualities[0].denied)
    said = [one.adjective for one in qualities]
    return fill(p.THAT_IS, card=card, quality=_joined(p.AND, said)) if said else card


def _lists_values(test: f.Formula) -> bool:
    """Whether its words may have an "or" of their own."""
    if not isinstance(test, f.Among):
        return False
    named = isinstance(test.term, f.Prop) and test.term.feature.group_of(test.spans)
    return not named and len(pieces(test.spans, None)) > 1


def _indent(depth: int) -> str:
    return "\n" + "  " * depth


def _joined(link: Message, items: Sequence[Text]) -> Text:
    """Joins halves, so that a long list makes a shallow message."""
    if len(items) == 1:
        return items[0]
    return fill(
        link, one=_joined(link, items[: len(items) // 2]), other=_joined(link, items[len(items) // 2 :])
    )
