"""The meaning of a phrase that names a card, its attributes or a number."""

from dataclasses import replace
from functools import reduce

from tableside.core.messages import say
from tableside.games.solver.referee.english.grammar.parser import Phrase
from tableside.games.solver.referee.english.meaning.scope import Scope, Subject, term, terms
from tableside.games.solver.referee.english.meaning.single_words import attribute
from tableside.games.solver.referee.english.refusals import BadParse, NotUnderstood, each_instead
from tableside.games.solver.referee.english.tokens.references import TOO_FAR_BACK, Ref
from tableside.games.solver.referee.english.tokens.token import Token
from tableside.games.solver.referee.logic import formula as f
from tableside.games.solver.referee.logic.features import Feature

SUBJECTS = ("named", "fold", "position", "calculation", "TERM", "GROUP")
_OPERATORS = {"PLUS": "+", "MINUS": "-", "TIMES": "*", "MOD": "mod"}
_MAX_OPERATORS = 8


def label(part: Phrase | Token) -> str:
    return part.name if isinstance(part, Phrase) else part.kind


def subject_of(part: Phrase | Token, scope: Scope) -> Subject:
    if isinstance(part, Token):
        return Subject(term=_number(part, scope), owned=True)
    if part.name == "named":
        return _named(part, scope)
    if part.name == "position":
        if any(ref.value.backs != (0,) for ref in part.tokens("REF")):
            raise BadParse(
                say("A rule can only use the position of the card being played."), part.first.start
            )
        return Subject(term=f.Position(), owned=True)
    return Subject(term=_fold(part, scope) if part.name == "fold" else _calculation(part, scope), owned=True)


def _number(token: Token, scope: Scope) -> f.Term:
    if token.kind == "GROUP":
        return scope.reader.calculated(token, scope)
    if token.kind == "NUMS":
        if token.value.single is None:
            raise BadParse(say("One number is needed here."), token.start)
        return f.Const(token.value.single)
    if "running" in token.marks and scope.role == "condition":
        wordings = ["the total so far", "the running total including this card"]
        offers = each_instead(token.start, token.end, wordings)
        raise NotUnderstood(say("Say whether the total counts the card being played."), token.start, offers)
    value: f.Term = token.value
    return value


def _named(phrase: Phrase, scope: Scope) -> Subject:
    owners = phrase.tokens("REF", "CARD")
    refs = [owner.value if owner.kind == "REF" else Ref((0,)) for owner in owners]
    if len(refs) == 2:
        shift = max(refs[0].backs, default=0) if refs[1].relative else 0
        backs = refs[0].backs + tuple(back + shift for back in refs[1].backs)
        if any(ref.quantifier or not ref.backs for ref in refs) or len(set(backs)) < len(backs):
            raise BadParse(say("Name two different cards here."), phrase.first.start)
        if shift == f.FIRST or max(backs) > f.MAX_BACK:
            raise BadParse(TOO_FAR_BACK, phrase.first.start)
        refs = [Ref(backs)]
    if refs:
        subject = Subject(refs[0].backs, quantifier=refs[0].quantifier, relative=refs[0].relative, owned=True)
    else:
        subject = Subject(scope.subject.backs, quantifier=scope.subject.quantifier)
    for names in phrase.phrases("attributes"):
        joins = {join.kind for join in names.tokens("AND", "OR", "NOR")}
        features = tuple(attribute(word, scope.subject.features) for word in names.tokens("ATTR"))
        if len(joins) != (len(features) > 1):
            raise BadParse(say("Join these with either “and” or “or”."), names.first.start)
        subject = replace(subject, features=features, either=bool(joins - {"AND"}))
    return subject


def _operands(
    parts: list[Phrase | Token], scope: Scope, named: tuple[Feature, ...] = ()
) -> list[list[f.Term]]:
    """A card that is named without an attribute borrows the one named beside it."""
    subjects = [subject_of(part, scope) for part in parts]
    hints = named + tuple(feature for subject in subjects for feature in subject.features)
    starts = [part.start if isinstance(part, Token) else part.first.start for part in parts]
    for subject, start in zip(subjects[1:], starts[1:], strict=True):
        if subject.quantifier or (subject.relative and subjects[0].backs != (0,)):
            raise BadParse(say("Say which card is meant, as in “the card 2 back”."), start)
    return [terms(subject, scope, start, hints) for subject, start in zip(subjects, starts, strict=True)]


def _fold(phrase: Phrase, scope: Scope) -> f.Term:
    start, op = phrase.first.start, phrase.tokens("FOLD")[0].value
    named = tuple(attribute(word) for word in phrase.tokens("ATTR"))
    parts = [part for part in phrase.parts if label(part) in (*SUBJECTS, "NUMS")]
    found = [one for operand in _operands(parts, scope, named) for one in operand]
    if not phrase.tokens("OF", "BETWEEN"):
        used = tuple(one.feature for one in found if isinstance(one, f.Prop))
        found.insert(0, term(Subject(features=named[:1]), scope, start, used))
        if not parts and op == "gap":
            found.append(f.moved(found[0], 1))
    if len(set(found)) < max(len(found), 2) or (op == "gap" and len(found) > 2):
        raise BadParse(say("Say which numbers to combine."), start)
    if not all(feature.ordered for feature in named):
        raise BadParse(say("Only numbers can be combined in this way."), start)
    return reduce(lambda left, right: f.Arith(op, left, right), found)


def _calculation(phrase: Phrase, scope: Scope) -> f.Term:
    signs = phrase.tokens(*_OPERATORS)
    ops = [_OPERATORS[sign.kind] for sign in signs]
    operands = _operands(list(phrase.parts[::2]), scope)
    if len(ops) > _MAX_OPERATORS or any(len(operand) != 1 for operand in operands):
        raise BadParse(
            say("This calculation needs one number in each place, and few places."), phrase.first.start
        )
    if ("mod" in ops and len(ops) > 1) or any(label(part) == "fold" for part in phrase.parts):
        raise NotUnderstood(say("Use brackets to show what is worked out first."), signs[0].start)
    sums = [("+", operands[0][0])]
    for op, (operand,) in zip(ops, operands[1:], strict=True):
        if op in "+-":
            sums.append((op, operand))
        else:
            sums[-1] = (sums[-1][0], f.Arith(op, sums[-1][1], operand))
    return reduce(lambda left, step: f.Arith(step[0], left, step[1]), sums[1:], sums[0][1])
