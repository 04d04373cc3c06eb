"""The meaning of a comparison: same, different, higher, within, a multiple of."""

import re
from dataclasses import dataclass, replace
from functools import reduce
from itertools import combinations

from tableside.referee.english.parser import Phrase
from tableside.referee.english.scope import LAST_CARD, Scope, Subject, term, terms
from tableside.referee.english.subjects import label, subject_of
from tableside.referee.english.tokens import NotUnderstood, Token, Unfit
from tableside.referee.english.words import attribute, kind_test, numbered, word_test
from tableside.referee.english.wrapping import wrapped
from tableside.referee.logic import formula as f
from tableside.referee.logic.features import Feature
from tableside.referee.logic.scene import inputs

_HEIGHT = re.compile("high|low|above|big|small|large", re.IGNORECASE)
_ONE_OF = re.compile(r"(?<!any )one of", re.IGNORECASE)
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
        if going and (linked or (scope.reader.text[: head.end].endswith("ing") and not operand.tokens("BY"))):
            raise Unfit(
                "Say “by” for a distance, or “at most” or “at least” for a limit.", operand.first.start
            )
        if operand.tokens("NUMS", "KIND") and not linked:
            if head.kind in (*_LIKENESS, "CMP") and not (operand.tokens("BY") or "verb" in head.marks):
                raise Unfit("The referee cannot tell what this number is for.", operand.first.start)
            amounts += operand.tokens("NUMS", "KIND")
            named += [Subject(features=(attribute(unit),)) for unit in operand.tokens("ATTR")]
        elif operand.tokens("IT"):
            if operand.last.marks & {"several", "elsewhere"}:
                raise NotUnderstood("Say which card this is compared with.", operand.last.start)
            targets.append(LAST_CARD)
        elif len(operand.parts) == 1 and operand.first is operand.last and operand.first.kind == "CARD":
            continue  # "A higher card"
        else:
            if head.kind in _DIVISION and label(part) == "calculation":
                raise Unfit("Use brackets to show what is worked out first.", operand.first.start)
            subject = subject_of(part, scope)
            if head.kind == "CMP" and operand.tokens("IN") and subject.owned:
                raise Unfit("The referee cannot follow the rule here.", operand.first.start)
            compared = subject.owned or linked or "sign" in head.marks or head.kind in _DIVISION
            (targets if compared else named).append(subject)
    if len(targets) > 1 or len(amounts) > 1 or len({subject.features for subject in named}) > 1:
        raise Unfit("This compares too many things at once.", head.start)
    if any(not subject.features for subject in named):
        raise Unfit("Say what is compared.", head.start)
    before = phrase.tokens("NUMS")
    # "No lower than 2 below the last card" is not "at least 2 below".
    if before and head.kind == "CMP" and _HEIGHT.search(scope.reader.text[before[0].start : before[0].end]):
        raise Unfit("Say the distance with “at least” or “at most”.", before[0].start)
    return Relation(head, *(found[0] if found else None for found in (named, targets, before, amounts)))  # type: ignore[arg-type]


def relation_test(relation: Relation, subject: Subject, scope: Scope, negated: bool) -> f.Formula:
    head = relation.head
    if relation.named:
        if subject.term is not None:
            raise Unfit("A number has no attributes.", head.start)
        if subject.features and subject.owned is False and subject is not scope.subject:
            _check_agreement(subject, relation.named, head)
        subject = replace(subject, features=relation.named.features, either=relation.named.either)
    if head.kind in ("ADDUP", "REMAINDER") or (head.kind in _DIVISION and not relation.target):
        return _arithmetic(relation, subject, scope)
    if relation.before and "verb" in head.marks and not relation.target:
        raise Unfit("Say what this is compared with.", head.start)
    subject, target = _sides(relation, subject)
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
        raise Unfit("This compares a card with itself.", head.start)
    if len(rights) > 1 and (target.quantifier == "ANY") != negated:
        raise Unfit("Say “each of” these cards, or “not … any of” them.", head.start)
    if (relation.before or relation.after) and isinstance(rights[0], f.Arith) and rights[0].op == "mod":
        if not _is_lap(left, rights[0]):
            raise Unfit("Use brackets to show what is worked out first.", head.start)
        return wrapped(_ordering(relation, left, rights[0].left), head.start)
    return (f.any_of if negated else f.all_of)(_ordering(relation, left, right) for right in rights)


def _is_lap(left: f.Term, right: f.Term) -> bool:
    """Whether the right side ends in "mod 13", which people write for wrapping around."""
    whole = isinstance(right, f.Arith) and right.op == "mod" and right.right
    return isinstance(left, f.Prop) and whole == f.Const(left.feature.lap)


def _check_agreement(subject: Subject, named: Subject, head: Token) -> None:
    if {feature.source for feature in subject.features} != {feature.source for feature in named.features}:
        raise Unfit("This compares two different attributes.", head.start)


def _sides(relation: Relation, subject: Subject) -> tuple[Subject, Subject]:
    """With no card named to compare with, it is the one before."""
    head, target = relation.head, relation.target
    if target is None and len(subject.backs) == 2:
        later, earlier = sorted(subject.backs)
        return replace(subject, backs=(later,)), Subject((earlier,))
    if len(subject.backs) != 1:
        raise Unfit("Compare one card at a time.", head.start)
    back = subject.backs[0]
    if target is None:
        if subject.term is not None or (back and "verb" not in head.marks):
            raise Unfit("Say what this is compared with.", head.start)
        target = Subject((1,), relative=True)
    if target.relative and back:
        if back == f.FIRST or target.backs != (1,) or back >= f.MAX_BACK:
            raise Unfit("Say which card is meant, as in “the card 2 back”.", head.start)
        target = replace(target, backs=(back + 1,))
    return subject, target


def _likeness(head: Token, subject: Subject, target: Subject, scope: Scope, negated: bool) -> f.Formula:
    same = head.kind in ("SAME", "EQUAL")
    if "verb" in head.marks and target.term is not None:
        raise Unfit("The referee cannot follow the rule here.", head.start)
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
                raise Unfit("Write “mod” on both sides if the remainders are compared.", head.start)
        return _signed(test, same)
    if not subject.features:
        subject = replace(subject, features=target.features, either=target.either)
    if not subject.features and (head.kind == "EQUAL" or "sign" in head.marks):
        subject = replace(subject, features=(numbered(scope.reader.vocabulary, head.start),))
    if not subject.features:
        names = [feature.name for feature in scope.reader.vocabulary.features]
        raise Unfit(f"Say what is compared: {', '.join(dict.fromkeys(names))}.", head.start, names[:3])
    if len(target.backs) != 1 and same and negated and target.quantifier != "ANY":
        raise Unfit("Say “not the same as any of” these cards, or use brackets.", head.start)
    if same and negated and len(subject.features) > 1 and not subject.either:
        raise Unfit("Use “or” if neither may be the same, or put “not” before a bracket.", head.start)
    if same == negated and target.quantifier == "ANY" and _ONE_OF.search(scope.reader.text, head.end):
        raise Unfit("Say “each of” these cards, or name them with “or” between.", head.start)
    tests = []
    for feature in subject.features:
        if (head.kind == "ALTERNATE" or "two" in head.marks) and len(feature.labels) != 2:
            wording = f"a different {feature.name} from the last card"
            raise NotUnderstood(
                f"The {feature.name} has more than two values. Is it {wording}?", head.start, [wording]
            )
        tests.append(_alike(head, feature, subject, target, same))
    if len(tests) > 1 and len(target.backs) != 1:
        raise Unfit("Compare one attribute at a time with several cards.", head.start)
    return (f.any_of if subject.either else f.all_of)(tests)


def _alike(head: Token, feature: Feature, subject: Subject, target: Subject, same: bool) -> f.Formula:
    other = feature
    if target.features and feature not in target.features:
        other = target.features[0]
        if len(target.features) > 1 or not (feature.ordered and other.ordered):
            raise Unfit("This compares two different attributes.", head.start)
    left = f.Prop(feature, subject.backs[0])
    if not target.backs:
        if left.back or other != feature or (same and target.quantifier != "ANY"):
            raise Unfit("Say which earlier card is meant.", head.start)
        return _signed(f.Among(f.Repeats(feature), ((1, f.ENDLESS),)), same)
    rights = [f.Prop(other, back) for back in target.backs]
    if any(one == two for one, two in combinations([left, *rights], 2)):
        raise Unfit("This compares a card with itself.", head.start)
    tests = [_signed(f.Compare("=", left, right), same) for right in rights]
    return f.any_of(tests) if same and target.quantifier == "ANY" else f.all_of(tests)


def _signed(test: f.Formula, holds: bool) -> f.Formula:
    return test if holds else f.Not(test)


def _amount(token: Token) -> f.Spans:
    """A distance. An ace is not one."""
    if token.kind == "KIND" or token.has_attribute or "plural" in token.marks or token.value.spans[-1][1] < 0:
        raise Unfit("A plain number is needed here.", token.start)
    spans: f.Spans = token.value.spans
    return spans


def _ordering(relation: Relation, left: f.Term, right: f.Term) -> f.Formula:
    head, amounts = relation.head, [token for token in (relation.before, relation.after) if token]
    if len(amounts) > (head.kind not in _DIVISION) or (amounts and "sign" in head.marks):
        raise Unfit("The referee cannot tell what this number is for.", amounts[-1].start)
    if head.kind in _DIVISION:
        ways = {"MULTIPLE": [(left, right)], "DIVISOR": [(right, left)]}
        return f.any_of(f.Multiple(*way) for way in ways.get(head.kind, [(left, right), (right, left)]))
    if not amounts:
        return (
            f.Not(f.Compare("=", left, right)) if head.value == "<>" else f.Compare(head.value, left, right)
        )
    if head.kind == "DIFFERENT" and amounts[0].kind == "KIND":
        return kind_test(amounts[0], f.Arith("gap", left, right))
    spans = _amount(amounts[0])
    if head.kind == "WITHIN":
        if spans[0][0] != -f.ENDLESS and amounts[0].value.single is None:
            if not relation.target or amounts[0].value.listed:
                raise Unfit("Give one distance here, as in “within 3 of the last card”.", amounts[0].start)
            return f.Step(left, right, 0, spans)
        return f.Step(left, right, 0, ((0, spans[-1][1]),))
    if head.kind in ("SAME", "EQUAL", "ALTERNATE") or (head.value in ("<=", ">=") and not relation.after):
        raise Unfit("The referee cannot tell what this number is for.", amounts[0].start)
    way = {">": 1, "<": -1, ">=": 1, "<=": -1}.get(head.value, 0)
    if spans[0][0] == -f.ENDLESS:
        if way and relation.before:
            word = "higher" if way > 0 else "lower"
            wordings = [
                f"1 to {spans[0][1]} {word} than the last card",
                f"not (more than {spans[0][1]} {word} than the last card)",
            ]
            raise NotUnderstood(
                f"Say whether a card that is not {word} is allowed.", amounts[0].start, wordings
            )
        spans = ((int(head.value in ("<", ">")), spans[0][1]),)
    if spans[0][0] > spans[0][1]:
        raise Unfit("No distance is that small.", amounts[0].start)
    return f.Step(left, right, way, spans)


def _arithmetic(relation: Relation, subject: Subject, scope: Scope) -> f.Formula:
    head, number = relation.head, relation.after
    if number is None or (relation.target and head.kind != "ADDUP"):
        raise Unfit("A number is needed here.", head.start)
    if head.kind == "ADDUP":
        sides = [subject, *([relation.target] if relation.target else [])]
        added = [one for side in sides for one in terms(side, scope, head.start, subject.features)]
        if len(set(added)) < max(len(added), 2):
            raise Unfit("Say which cards add up.", head.start)
        total = reduce(lambda left, right: f.Arith("+", left, right), added)
        return word_test(number, scope.reader.vocabulary, term=total)
    left, spans = term(subject, scope, head.start), _amount(number)
    listed = number.value.listed
    if "loose" in number.marks:
        raise Unfit(
            "Say whether this is a card's value, or a number to divide by: use brackets.", number.start
        )
    if spans != f.spans_of(listed) or "and" in number.marks:
        raise Unfit("Name each number here, with “or” between them.", number.start)
    if relation.before:
        if len(listed) > 1:
            raise Unfit("One number is needed here.", number.start)
        return f.Among(f.Arith("mod", left, f.Const(listed[0])), _amount(relation.before))
    plain = replace(relation, after=None)
    return f.any_of(_ordering(plain, left, f.Const(value)) for value in listed)
