"""Groups tests that are joined by commas and conjunctions, and refuses what could be grouped two ways."""

from dataclasses import dataclass, replace
from itertools import combinations, pairwise

from tableside.referee.language.descriptions import check_gloss
from tableside.referee.language.items import Item, read_item, relation_in
from tableside.referee.language.parser import Phrase
from tableside.referee.language.scope import Scope, Subject
from tableside.referee.language.tokens import NotUnderstood, Token, Unfit
from tableside.referee.logic import formula as f
from tableside.referee.logic.grid import possible
from tableside.referee.logic.scene import inputs

# How loosely a join binds.
_WORDS, _CLAUSES, _COMMA, _EXCEPT = range(4)


@dataclass(frozen=True)
class Chain:
    test: f.Formula
    items: tuple[Item, ...]


@dataclass(frozen=True)
class _Join:
    word: str  # "AND", "OR", "EXCEPT", or "" for a comma alone
    level: int
    start: int


def read_chain(phrase: Phrase, scope: Scope, verb: Token | None = None) -> Chain:
    phrases, links = phrase.phrases("item", "thing"), phrase.phrases("join")
    items: list[Item] = []
    for place, (one, target) in enumerate(zip(phrases, _targets(phrases, scope), strict=True)):
        inherited = replace(scope, subject=items[-1].subject) if items else scope
        item = read_item(one, inherited, target, None if items else verb)
        if items and links[place - 1].last.kind == "NOR":
            if item.negated or not items[-1].negated:
                raise Unfit("“Nor” needs “neither” or “not” before it.", links[place - 1].last.start)
            item = replace(item, test=item.formula, head=f.TRUE, negated=True)
        items.append(item)
    test = _Grouping(items, _joins(links, items, scope), scope).between(0, len(items))
    for word in phrase.tokens("XOR"):
        if not isinstance(test, f.Or) or len(test.tests) != 2:
            raise Unfit("“Not both” needs two tests with “or” between them.", word.start)
        test = f.And((test, f.Not(f.And(test.tests))))
    for gloss in phrase.tokens("GROUP"):
        check_gloss(test, gloss, replace(scope, subject=items[-1].subject))
    return Chain(test, tuple(items))


def _targets(phrases: list[Phrase], scope: Scope) -> list[Subject | None]:
    """In "same suit or same rank as the card 2 back", the card named once is meant for both."""
    relations = [relation_in(phrase, scope) for phrase in phrases]
    named = [
        (place, relation, replace(relation.target, features=()))
        for place, relation in enumerate(relations)
        if relation and relation.target and relation.target.term is None
    ]
    targets: list[Subject | None] = []
    for place, relation in enumerate(relations):
        later = [one for one in named if one[0] > place]
        earlier = [one for one in named if one[0] < place]
        if not (relation and relation.target is None and relation.takes_target and named):
            targets.append(None)
            continue
        _, other, target = later[0] if later else earlier[-1]
        unlike = later and other.likeness != relation.likeness and target.backs != (1,)
        if unlike or len({one[2].backs for one in named}) > 1:
            raise NotUnderstood("Say which card this is compared with.", relation.head.start)
        targets.append(target)
    return targets


def _joins(links: list[Phrase], items: list[Item], scope: Scope) -> list[_Join]:
    joins = []
    for link, (before, item) in zip(links, pairwise(items), strict=True):
        kind = link.last.kind
        word = {"COMMA": "", "BUT": "AND", "NOR": "AND"}.get(kind, kind)
        # In "must not be red or have an even rank", the "must not" reaches both.
        governed = {"not", "modal"} <= before.verbs and "modal" not in item.verbs and not item.negated
        clause = item.own_subject or ("finite" in item.verbs and not governed)
        level = _CLAUSES if clause else _WORDS
        if kind == "EXCEPT":
            level = _EXCEPT
        elif kind == "BUT" or (link.first.kind == "COMMA" and (word or clause)):
            level = _COMMA
        joins.append(_Join(word, level, link.last.start))
    # Commas that lead up to a conjunction make a list with it.
    for place in reversed(range(len(joins) - 1)):
        join, closing = joins[place], joins[place + 1]
        if not join.word and closing.word in ("AND", "OR") and links[place + 1].last.kind != "BUT":
            members = items[place : place + 3]
            alike = len({item.topics for item in members}) == 1 or all(map(_is_noun, members))
            if (
                alike
                or closing.level == _COMMA
                or closing.word == "AND"
                or links[place + 1].last.kind == "COMMA"
            ):
                if join.level == _WORDS or closing.level == _COMMA:
                    joins[place] = replace(join, word=closing.word)
                    joins[place + 1] = replace(closing, level=min(closing.level, join.level))
    for place, join in enumerate(joins):
        if not join.word:
            joins[place] = _lone_comma(join, items[place], items[place + 1], scope)
    return joins


def _lone_comma(join: _Join, before: Item, after: Item, scope: Scope) -> _Join:
    forms = {before.form, after.form}
    if forms == {"words"} and before.topics == after.topics and len(after.topics) == 1 and not after.verbs:
        if not possible(f.And((before.test, after.test)), scope.reader.vocabulary.cards):
            return replace(join, word="OR")
    whole = scope.role == "rule" and (forms != {"words", "set phrase"} or after.verbs or before.verbs)
    if whole or (after.form == "relation" == before.form and scope.role == "consequence"):
        if not (
            forms == {"words"} and before.topics == after.topics and not after.verbs and not after.own_subject
        ):
            return replace(join, word="AND", level=_COMMA if after.verbs or after.own_subject else _WORDS)
    raise Unfit("Put “and” or “or” after this comma.", join.start)


def _marks(item: Item) -> frozenset[str]:
    """Marks on the words that the item starts with."""
    words = [words for part in item.phrase.phrases("described") for words in part.phrases("words", "nouns")]
    tokens = [token for phrase in words for token in phrase.parts if isinstance(token, Token)]
    return frozenset(mark for token in [item.phrase.first, *tokens] for mark in token.marks)


def _is_noun(item: Item) -> bool:
    return bool(_marks(item) & {"plural", "any"}) and not item.own_subject


class _Grouping:
    def __init__(self, items: list[Item], joins: list[_Join], scope: Scope) -> None:
        self.items = items
        self.joins = joins
        self.scope = scope

    def between(self, low: int, high: int, listing: bool = False) -> f.Formula:
        """The meaning of items[low:high]. In a `listing`, nouns joined by "and" are alternatives."""
        if high - low == 1:
            return self.items[low].formula
        joins = self.joins[low : high - 1]
        level = max(join.level for join in joins)
        cuts = [low + place + 1 for place, join in enumerate(joins) if join.level == level]
        if level == _EXCEPT:
            return self._except(low, cuts, high)
        words = [self.joins[cut - 1].word for cut in cuts]
        if len(set(words)) > 1:
            return self._mixed(low, cuts, high)
        if level == _WORDS:
            # A "not" reaches no further than the next one.
            cuts = [cut for cut in cuts if self.items[cut].negated]
            if not cuts:
                return self._run(self.items[low:high], words[0], listing)
        for cut in cuts:
            item = self.items[cut]
            if (
                words[0] == "OR"
                and self.items[cut - 1].negated
                and not (item.verbs or item.own_subject or item.negated)
            ):
                raise self._unclear(cut, "Say how far the “not” reaches: use brackets.")
        groups = [self.between(*span, listing) for span in pairwise([low, *cuts, high])]
        if words[0] == "OR":
            return f.any_of(groups)
        plain = not any(self.items[cut].verbs or self.items[cut].own_subject for cut in cuts)
        if plain and level == _COMMA and all(_is_noun(self.items[place]) for place in (low, *cuts)):
            if not self.items[low].negated and self._alternatives(groups, self.items[low:high], listing):
                return f.any_of(groups)
        return f.all_of(groups)

    def _except(self, low: int, cuts: list[int], high: int) -> f.Formula:
        kept, exception = self.between(low, cuts[0]), self.between(cuts[0], high, listing=True)
        negative = [item.negated for item in self.items[low:high]]
        if len(cuts) > 1 or any(negative[1:]) or not inputs(kept) <= inputs(exception):
            raise self._unclear(cuts[0], "Say whether the exception is always or never allowed.")
        return f.any_of([kept, exception]) if negative[0] else f.all_of([kept, f.negated(exception)])

    def _mixed(self, low: int, cuts: list[int], high: int) -> f.Formula:
        words = [self.joins[cut - 1].word for cut in cuts]
        turn = cuts[words.index("OR" if words[0] == "AND" else "AND")]
        before = cuts[cuts.index(turn) - 1]
        if (
            words[0] == "AND"
            and "AND" not in words[cuts.index(turn) :]
            and "either" in _marks(self.items[before])
        ):
            return f.all_of([self.between(low, before), self.between(before, high)])
        text = self.scope.reader.text
        starts = {place: self.items[place].phrase.first.start for place in (low, before)}
        ends = {place: self.items[place - 1].phrase.last.end for place in (turn, high)}
        readings = [
            f"{text[: starts[first]]}({text[starts[first] : ends[last]]}){text[ends[last] :]}"
            for first, last in ((low, turn), (before, high))
        ]
        detail = "“And” mixed with “or” can be read in two ways. Add brackets or a comma."
        raise NotUnderstood(detail, self.joins[turn - 1].start, readings)

    def _unclear(self, place: int, detail: str) -> NotUnderstood:
        return NotUnderstood(detail, self.items[place].phrase.first.start)

    def _run(self, run: list[Item], word: str, listing: bool) -> f.Formula:
        """Items with one conjunction and no commas. Only the first may be negated."""
        first, place = run[0], self.items.index(run[1])
        if first.head != f.TRUE and (word == "OR" or first.negated or self._one_topic(run)):
            if all(len(item.topics) == 1 and not _marks(item) & {"article", "any"} for item in run[1:]):
                if self._one_topic(run) or (first.tie == "THAT" and not any(map(_is_noun, run[1:]))):
                    tail = replace(first, head=f.TRUE, topics=first.topics[-1:])
                    self.items[place - 1] = tail
                    return f.all_of([first.head, self._run([tail, *run[1:]], word, listing)])
            if first.negated:
                raise self._unclear(place, "Say how far the “not” reaches: use brackets.")
        tests = [first.test if first.negated else first.formula, *(item.formula for item in run[1:])]
        union = word == "OR" or self._alternatives(tests, run, listing or first.negated)
        if union:
            self._check_shared_words(run)
        if not first.negated:
            return f.any_of(tests) if union else f.all_of(tests)
        bare = not first.verbs & {"finite", "no"} and first.tie is None
        if union and (not bare or self._one_topic(run)) and all(item.form != "bracket" for item in run[1:]):
            return f.negated(f.any_of(tests))
        if (
            union
            and first.form != "bracket"
            or "modal" in first.verbs
            or "both" in _marks(first) | first.verbs
        ):
            raise self._unclear(place, "Say how far the “not” reaches: use brackets.")
        return (f.any_of if union else f.all_of)(item.formula for item in run)

    @staticmethod
    def _one_topic(run: list[Item]) -> bool:
        return all(item.topics == run[0].topics[-1:] and item.form == "words" for item in run[1:])

    def _alternatives(self, tests: list[f.Formula], run: list[Item], listing: bool) -> bool:
        """Whether "and" lists kinds of card, as in "hearts and diamonds"."""
        if any(item.form == "bracket" for item in run) or any(item.verbs for item in run[1:]):
            return False
        cards, place = self.scope.reader.vocabulary.cards, self.items.index(run[-1])
        nouns = all(map(_is_noun, run))
        if not any(possible(f.And(pair), cards) for pair in combinations(tests, 2)):
            if nouns or len({frozenset(item.topics) for item in run}) == 1 and run[0].form == "words":
                return True
        marks = _marks(run[0]) | run[0].verbs
        if nouns and (listing or self.scope.role == "things" or marks & {"only", "any", "accept"}):
            return True
        if nouns and all(item.phrase.first is item.phrase.last for item in run):
            return True
        plural = run[-1].phrase.last.kind == "CARD" and "plural" in run[-1].phrase.last.marks
        if nouns or (plural and not run[0].negated) or not possible(f.all_of(tests), cards):
            raise self._unclear(
                place, "Say whether a card must be both of these (use brackets), or either (use “or”)."
            )
        return False

    def _check_shared_words(self, run: list[Item]) -> None:
        """In "even hearts or spades", "even" may or may not reach the spades."""
        for left, right in pairwise(run):
            if right.own_subject or "finite" in right.verbs or "bracket" in (left.form, right.form):
                continue
            fresh = _marks(right) & {"article", "any"}
            back = len(left.topics) > 1 and right.topics == left.topics[-1:] and not fresh
            forward = len(right.topics) > 1 and left.topics == right.topics[:1]
            own_noun = left.phrase.last.kind == "CARD" or (fresh and right.tie is None)
            if back or (forward and not own_noun):
                detail = "Say which of these cards the words beside them are about: use brackets."
                raise self._unclear(self.items.index(right), detail)
