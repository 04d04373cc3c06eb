"""The meaning of a comparison: same, different, higher, within, a multiple of."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import reduce
from itertools import combinations

from tableside.core.messages import either, say
from tableside.games.solver.referee.english.grammar.parser import Phrase
from tableside.games.solver.referee.english.meaning.scope import LAST_CARD, Scope, Subject, term, terms
from tableside.games.solver.referee.english.meaning.single_words import (
    attribute,
    kind_test,
    numbered,
    word_test,
)
from tableside.games.solver.referee.english.meaning.subjects import label, subject_of
from tableside.games.solver.referee.english.meaning.wrapping import wrapped
from tableside.games.solver.referee.english.refusals import (
    CANNOT_FOLLOW,
    BadParse,
    NotUnderstood,
    each_inserted,
    each_instead,
)
from tableside.games.solver.referee.english.tokens.token import Token
from tableside.games.solver.referee.logic import formula as f
from tableside.games.solver.referee.logic.features import Feature
from tableside.games.solver.referee.logic.scene import inputs

_SIZES = frozenset({"size", "big", "large", "small"})
_LIKENESS = ("SAME", "EQUAL", "DIFFERENT", "ALTERNATE")
_DIVISION = ("MULTIPLE", "DIVISOR", "RELATED")
_HEADS = (*_LIKENESS, *_DIVISION, "CMP", "AWAY", "WITHIN", "ADDUP", "REMAINDER")


@dataclass(frozen=True)
class Relation:
    """A comparison taken apart. `before` is an amount ahead of the `head`, and `after` one behind it."""

    head: Token
    named: Subject | None
    target: Subject | None
    before: Token | None
    after: Token | None

    @property
    def likeness(self) -> bool:
        return self.head.kind in _LIKENESS

    @property
    def takes_target(self) -> bool:
        """Whether the text could have named a card to compare with."""
        changes = self.likeness and "verb" in self.head.marks
        return self.head.kind not in ("ALTERNATE", "REMAINDER", "ADDUP", *_DIVISION) and not changes


def relation_of(phrase: Phrase, scope: Scope) -> Relation:
    head = phrase.tokens(*_HEADS)[0]
    named = [Subject(features=(attribute(unit),)) for unit in phrase.tokens("ATTR")]
    targets, amounts = [], []
    for operand in phrase.phrases("operand"):
        part, linked = operand.parts[-1], operand.tokens("THAN", "TO", "FROM")
        # "Count up to king", "ascending 2-10"
        going = "verb" in head.marks and head.kind == "CMP" and operand.tokens("NUMS")
        trend = going and scope.reader.cue("TREND", head.start, head.end)
        if (going and linked) or (trend and not operand.tokens("BY")):
            raise BadParse(
                say("Say “by” for a distance, or “at most” or “at least” for a limit."), operand.first.start
            )
        if operand.tokens("NUMS", "KIND") and not linked:
            if head.kind in (*_LIKENESS, "CMP") and not (operand.tokens("BY") or "verb" in head.marks):
                raise BadParse(say("The referee cannot tell what this number is for."), operand.first.start)
            amounts += operand.tokens("NUMS", "KIND")
            named += [Subject(features=(attribute(unit),)) for unit in operand.tokens("ATTR")]
        elif operand.tokens("IT"):
            if operand.last.marks & {"several", "elsewhere"}:
                raise NotUnderstood(say("Say which card this is compared with."), operand.last.start)
            targets.append(LAST_CARD)
        elif len(operand.parts) == 1 and operand.first is operand.last and operand.first.kind == "CARD":
            continue  # "A higher card"
        else:
            if head.kind in _DIVISION and label(part) == "calculation":
                raise BadParse(say("Use brackets to show what is worked out first."), operand.first.start)
            subject = subject_of(part, scope)
            if head.kind == "CMP" and operand.tokens("IN") and subject.owned:
                raise BadParse(CANNOT_FOLLOW, operand.first.start)
            compared = subject.owned or linked or "sign" in head.marks or head.kind in _DIVISION
            (targets if compared else named).append(subject)
    if len(targets) > 1 or len(amounts) > 1 or len({subject.features for subject in named}) > 1:
        raise BadParse(say("This compares too many things at once."), head.start)
    if any(not subject.features for subject in named):
        raise BadParse(say("Say what is compared."), head.start)
    before = phrase.tokens("NUMS")
    # "No lower than 2 below the last card" is not "at least 2 below".
    if before and head.kind == "CMP" and scope.reader.cue("HEIGHT", before[0].start, before[0].end):
        raise BadParse(say("Say the distance with “at least” or “at most”."), before[0].start)
    return Relation(head, *(found[0] if found else None for found in (named, targets, before, amounts)))  # type: ignore[arg-type]


def relation_test(relation: Relation, subject: Subject, scope: Scope, negated: bool) -> f.Formula:
    head = relation.head
    if relation.named:
        if subject.term is not None:
            raise BadParse(say("A number has no attributes."), head.start)
        if subject.features and subject.owned is False and subject is not scope.subject:
            _check_agreement(subject, relation.named, head)
        subject = replace(subject, features=relation.named.features, either=relation.named.either)
    of_two_cards = relation.target or (head.value == "coprime" and not relation.after)
    if head.kind in ("ADDUP", "REMAINDER") or (head.kind in _DIVISION and not of_two_cards):
        return _arithmetic(relation, subject, scope)
    if relation.before and "verb" in head.marks and not relation.target:
        raise BadParse(say("Say what this is compared with."), head.start)
    _check_size(relation, subject, scope)
    subject, target = _each_other(relation, subject) or _sides(relation, subject)
    remainder = isinstance(subject.term, f.Arith) and subject.term.op == "mod" and inputs(subject.term) == {0}
    if remainder and subject.term and target.term is None and not target.features and len(target.backs) == 1:
        target = Subject(
            term=f.moved(subject.term, target.backs[0])
        )  # "… differs from that of the last card"
    if relation.likeness and not relation.after:
        return _likeness(head, subject, target, scope, negated)
    left = term(subject, scope, head.start, target.features)
    rights = terms(target, scope, head.start, subject.features)
    if left in rights:
        raise BadParse(say("This compares a card with itself."), head.start)
    if len(rights) > 1 and (target.quantifier == "ANY") != negated:
        raise BadParse(say("Say “each of” these cards, or “not … any of” them."), head.start)
    if (relation.before or relation.after) and isinstance(rights[0], f.Arith) and rights[0].op == "mod":
        if not _is_lap(left, rights[0]):
            raise BadParse(say("Use brackets to show what is worked out first."), head.start)
        return wrapped(_ordering(relation, left, rights[0].left), head.start)
    return (f.any_of if negated else f.all_of)(_ordering(relation, left, right) for right in rights)


def _is_lap(left: f.Term, right: f.Term) -> bool:
    """Whether the right side ends in "mod 13", which people write for wrapping around."""
    whole = isinstance(right, f.Arith) and right.op == "mod" and right.right
    return isinstance(left, f.Prop) and whole == f.Const(left.feature.lap)


def _check_agreement(subject: Subject, named: Subject, head: Token) -> None:
    if {feature.source for feature in subject.features} != {feature.source for feature in named.features}:
        raise BadParse(say("This compares two different attributes."), head.start)


def _check_size(relation: Relation, subject: Subject, scope: Scope) -> None:
    """On a deck with sizes, "bigger" may not be about the number."""
    head, deck = relation.head, scope.reader.deck
    sides = (subject, relation.target or subject)
    if head.kind != "CMP" or any(side.features or side.term for side in sides):
        return
    sizes = [one for one in deck.attributes if _SIZES.intersection([one.name, *one.names.values()])]
    if sizes and deck.ordered and scope.reader.cue("SIZE", head.start, head.end):
        names = list(dict.fromkeys(one.name for one in (*sizes, *deck.ordered)))
        offers = each_inserted(head.end, [f" in {name}" for name in names])
        raise NotUnderstood(say("Say which is meant: {names}.", names=either(names)), head.start, offers)


def _each_other(relation: Relation, subject: Subject) -> tuple[Subject, Subject] | None:
    """ "Border and background are the same" compares the two, if they can have the same value."""
    plain = relation.likeness and relation.head.kind != "ALTERNATE" and "verb" not in relation.head.marks
    if not plain or relation.target or relation.named or subject.either or len(subject.backs) != 1:
        return None
    if not any(_comparable(*pair) for pair in combinations(subject.features, 2)):
        return None
    if len(subject.features) > 2:
        raise NotUnderstood(say("Compare two attributes at a time, or name the card."), relation.head.start)
    one, other = (Subject(subject.backs, (feature,)) for feature in subject.features)
    return one, other


def _comparable(one: Feature, other: Feature) -> bool:
    return (one.ordered and other.ordered) or not set(one.names.values()).isdisjoint(other.names.values())


def _sides(relation: Relation, subject: Subject) -> tuple[Subject, Subject]:
    """With no card named to compare with, it is the one before."""
    head, target = relation.head, relation.target
    if target is None and len(subject.backs) == 2:
        later, earlier = sorted(subject.backs)
        return replace(subject, backs=(later,)), Subject((earlier,))
    if len(subject.backs) != 1:
        raise BadParse(say("Compare one card at a time."), head.start)
    back = subject.backs[0]
    if target is None:
        if subject.term is not None or (back and "verb" not in head.marks):
            raise BadParse(say("Say what this is compared with."), head.start)
        target = Subject((1,), relative=True)
    if target.relative and back:
        if back == f.FIRST or target.backs != (1,) or back >= f.MAX_BACK:
            raise BadParse(say("Say which card is meant, as in “the card 2 back”."), head.start)
        target = replace(target, backs=(back + 1,))
    return subject, target


def _likeness(head: Token, subject: Subject, target: Subject, scope: Scope, negated: bool) -> f.Formula:
    same = head.kind in ("SAME", "EQUAL")
    if "verb" in head.marks and target.term is not None:
        raise BadParse(CANNOT_FOLLOW, head.start)
    if subject.term is not None or target.term is not None:
        sides = (
            term(subject, scope, head.start, target.features),
            term(target, scope, head.start, subject.features),
        )
        test = f.Compare("=", *sides)
        if isinstance(sides[1], f.Arith) and _is_lap(*sides):
            return _signed(wrapped(replace(test, right=sides[1].left), head.start), same)
        match sides:
            case f.Prop(), f.Arith("mod", f.Prop() | f.Const()):
                raise BadParse(say("Write “mod” on both sides if the remainders are compared."), head.start)
        return _compared(*sides, same)
    if not subject.features:
        subject = replace(subject, features=target.features, either=target.either)
    if not subject.features and (head.kind == "EQUAL" or "sign" in head.marks):
        subject = replace(subject, features=(numbered(scope.reader.deck, head.start),))
    if not subject.features:
        names = dict.fromkeys(feature.name for feature in scope.reader.deck.features)
        offers = each_inserted(head.end, [f" {lead}{name}" for lead in ("", "in ") for name in names])
        raise BadParse(say("Say what is compared: {names}.", names=either(names)), head.start, offers)
    if len(target.backs) != 1 and same and negated and target.quantifier != "ANY":
        raise BadParse(say("Say “not the same as any of” these cards, or use brackets."), head.start)
    if same and negated and len(subject.features) > 1 and not subject.either:
        raise BadParse(say("Use “or” if neither may be the same, or put “not” before a bracket."), head.start)
    if same == negated and target.quantifier == "ANY" and scope.reader.cue("ONE_OF", head.end):
        raise BadParse(say("Say “each of” these cards, or name them with “or” between."), head.start)
    tests = []
    for feature in subject.features:
        if (head.kind == "ALTERNATE" or "two" in head.marks) and len(feature.labels) != 2:
            detail = say(
                "The {name} has more than two values. Is any different one allowed?", name=feature.name
            )
            wording = "change" if head.kind == "ALTERNATE" else "different"
            raise NotUnderstood(detail, head.start, each_instead(head.start, head.end, [wording]))
        tests.append(_alike(head, feature, subject, target, same))
    if len(tests) > 1 and len(target.backs) != 1:
        raise BadParse(say("Compare one attribute at a time with several cards."), head.start)
    return (f.any_of if subject.either else f.all_of)(tests)


def _alike(head: Token, feature: Feature, subject: Subject, target: Subject, same: bool) -> f.Formula:
    other = feature
    if target.features and feature not in target.features:
        other = target.features[0]
        if len(target.features) > 1 or not _comparable(feature, other):
            raise BadParse(say("This compares two different attributes."), head.start)
    left = f.Prop(feature, subject.backs[0])
    if not target.backs:
        if left.back or other != feature or (same and target.quantifier != "ANY"):
            raise BadParse(say("Say which earlier card is meant."), head.start)
        return _signed(f.Among(f.Repeats(feature), ((1, f.ENDLESS),)), same)
    rights = [f.Prop(other, back) for back in target.backs]
    if any(one == two for one, two in combinations([left, *rights], 2)):
        raise BadParse(say("This compares a card with itself."), head.start)
    tests = [_compared(left, right, same) for right in rights]
    return f.any_of(tests) if same and target.quantifier == "ANY" else f.all_of(tests)


def _compared(left: f.Term, right: f.Term, same: bool) -> f.Formula:
    if (
        isinstance(left, f.Prop)
        and isinstance(right, f.Prop)
        and left.feature.names
        and left.feature != right.feature
    ):
        return _signed(f.any_of(_named_alike(left, right)), same)
    return f.Compare("=", left, right) if same else f.different(left, right)


def _named_alike(left: f.Prop, right: f.Prop) -> Iterator[f.Formula]:
    """Two attributes may list the same names in another order, so they are compared name by name."""
    for name in left.feature.names.values():
        if name in right.feature.names.values():
            yield f.all_of(f.Among(side, f.spans_of(side.feature.named[name])) for side in (left, right))


def _signed(test: f.Formula, holds: bool) -> f.Formula:
    return test if holds else f.Not(test)


def _amount(token: Token) -> f.Spans:
    """A distance. An ace is not one."""
    if token.kind == "KIND" or token.has_attribute or "plural" in token.marks or token.value.spans[-1][1] < 0:
        raise BadParse(say("A plain number is needed here."), token.start)
    spans: f.Spans = token.value.spans
    return spans


def _ordering(relation: Relation, left: f.Term, right: f.Term) -> f.Formula:
    head, amounts = relation.head, [token for token in (relation.before, relation.after) if token]
    if len(amounts) > (head.kind not in _DIVISION) or (amounts and "sign" in head.marks):
        raise BadParse(say("The referee cannot tell what this number is for."), amounts[-1].start)
    if head.value == "coprime":
        return f.Among(f.Arith("gcd", left, right), f.spans_of([1]))
    if head.kind in _DIVISION:
        ways = {"MULTIPLE": [(left, right)], "DIVISOR": [(right, left)]}
        return f.any_of(f.Multiple(*way) for way in ways.get(head.kind, [(left, right), (right, left)]))
    if not amounts:
        return f.different(left, right) if head.value == "<>" else f.Compare(head.value, left, right)
    if head.kind == "DIFFERENT" and amounts[0].kind == "KIND":
        return kind_test(amounts[0], f.Arith("gap", left, right))
    spans = _amount(amounts[0])
    if head.kind == "WITHIN":
        if spans[0][0] != -f.ENDLESS and amounts[0].value.single is None:
            if not relation.target or amounts[0].value.listed:
                raise BadParse(
                    say("Give one distance here, as in “within 3 of the last card”."), amounts[0].start
                )
            return f.Step(left, right, 0, spans)
        return f.Step(left, right, 0, ((0, spans[-1][1]),))
    if head.kind in ("SAME", "EQUAL", "ALTERNATE") or (head.value in ("<=", ">=") and not relation.after):
        raise BadParse(say("The referee cannot tell what this number is for."), amounts[0].start)
    way = {">": 1, "<": -1, ">=": 1, "<=": -1}.get(head.value, 0)
    if spans[0][0] == -f.ENDLESS:
        if way and relation.before:
            detail = (
                say("Say whether a card that is not higher is allowed.")
                if way > 0
                else say("Say whether a card that is not lower is allowed.")
            )
            wordings = [f"1 to {spans[0][1]}", f"not more than {spans[0][1]}"]
            raise NotUnderstood(
                detail, amounts[0].start, each_instead(amounts[0].start, amounts[0].end, wordings)
            )
        spans = ((int(head.value in ("<", ">")), spans[0][1]),)
    if spans[0][0] > spans[0][1]:
        raise BadParse(say("No distance is that small."), amounts[0].start)
    return f.Step(left, right, way, spans)


def _arithmetic(relation: Relation, subject: Subject, scope: Scope) -> f.Formula:
    head, number = relation.head, relation.after
    if number is None or (relation.target and head.kind != "ADDUP"):
        raise BadParse(say("A number is needed here."), head.start)
    if head.kind == "ADDUP":
        sides = [subject, *([relation.target] if relation.target else [])]
        added = [one for side in sides for one in terms(side, scope, head.start, subject.features)]
        if len(set(added)) < max(len(added), 2):
            raise BadParse(say("Say which cards add up."), head.start)
        total = reduce(lambda left, right: f.Arith("+", left, right), added)
        return word_test(number, scope.reader.deck, term=total)
    left, spans = term(subject, scope, head.start), _amount(number)
    listed = number.value.listed
    if "loose" in number.marks:
        raise BadParse(
            say("Say whether this is a card's value, or a number to divide by: use brackets."), number.start
        )
    if spans != f.spans_of(listed) or "and" in number.marks:
        raise BadParse(say("Name each number here, with “or” between them."), number.start)
    if relation.before:
        if len(listed) > 1:
            raise BadParse(say("One number is needed here."), number.start)
        return f.Among(f.Arith("mod", left, f.Const(listed[0])), _amount(relation.before))
    plain = replace(relation, after=None)
    return f.any_of(_ordering(plain, left, f.Const(value)) for value in listed)
