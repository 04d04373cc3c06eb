"""Groups joined tests, and refuses what could be grouped in two ways."""

from dataclasses import replace
from itertools import combinations, pairwise

from tableside.core.messages import Text, say
from tableside.games.solver.referee.english.meaning.descriptions import topic
from tableside.games.solver.referee.english.meaning.items import Item
from tableside.games.solver.referee.english.meaning.joins import CLAUSES, COMMA, EXCEPT, WORDS, Join
from tableside.games.solver.referee.english.meaning.scope import Scope
from tableside.games.solver.referee.english.refusals import BadParse, NotUnderstood
from tableside.games.solver.referee.logic import formula as f
from tableside.games.solver.referee.logic.scene import inputs

_SHARED_WORDS = say("Say which of these cards the words beside them are about: use brackets.")
_REACH = say("Say how far the “not” reaches: use brackets.")


class Grouping:
    def __init__(self, items: list[Item], joins: list[Join], scope: Scope) -> None:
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
        if level == EXCEPT:
            return self._except(low, cuts, high)
        words = [self.joins[cut - 1].word for cut in cuts]
        if len(set(words)) > 1:
            return self._mixed(low, cuts, high)
        opener = self.items[low]
        others = {join.word for join in self.joins[low : cuts[0] - 1]} - set(words)
        if level == CLAUSES and others and not (opener.own_subject or "finite" in opener.verbs):
            return self._mixed(low, list(range(low + 1, high)), high)
        if level == WORDS:
            # A "not" reaches no further than the next one.
            cuts = [cut for cut in cuts if self.items[cut].negated and self.items[cut].head == f.TRUE]
            if not cuts:
                return self._run(self.items[low:high], words[0], listing)
        for cut in cuts:
            item = self.items[cut]
            if (
                words[0] == "OR"
                and self.items[cut - 1].negated
                and not (item.verbs or item.stands_alone or item.negated)
            ):
                raise self._unclear(cut, _REACH)
        groups = [self.between(*span, listing) for span in pairwise([low, *cuts, high])]
        if words[0] == "OR":
            return f.any_of(groups)
        plain = not any(self.items[cut].verbs or self.items[cut].own_subject for cut in cuts)
        nouns = plain and not opener.negated and all(self.items[place].is_noun for place in (low, *cuts))
        if nouns and level == COMMA and self._alternatives(groups, self.items[low:high], listing):
            return f.any_of(groups)
        return f.all_of(groups)

    def _except(self, low: int, cuts: list[int], high: int) -> f.Formula:
        kept, exception = self.between(low, cuts[0]), self.between(cuts[0], high, listing=True)
        negative = [item.negated != (item.test == f.FALSE) for item in self.items[low:high]]
        if len(cuts) > 1 or any(negative[1:]) or not inputs(kept) <= inputs(exception):
            raise self._unclear(cuts[0], say("Say whether the exception is always or never allowed."))
        # "Cards must be even, except hearts" may bar hearts, or excuse them.
        first = self.items[low]
        excused = "must" in first.verbs and first.topics and topic(kept) != topic(exception)
        if not negative[0] and (excused or not self.scope.reader.possible(f.And((kept, exception)))):
            raise self._unclear(cuts[0], say("Say whether the exception is always or never allowed."))
        # In "hearts except the ace, and all spades", the spades are no exception.
        for place in range(cuts[0] + 1, high):
            item = self.items[place]
            taken = f.any_of(one.formula for one in self.items[cuts[0] : place])
            idle = not self.scope.reader.possible(
                f.And((f.negated(kept) if negative[0] else kept, item.formula, f.Not(taken)))
            )
            if self.joins[place - 1].level == COMMA or "any" in item.marks or (idle and item.is_noun):
                raise self._unclear(place, say("Say how far the exception reaches: use brackets."))
        return f.any_of([kept, exception]) if negative[0] else f.all_of([kept, f.negated(exception)])

    def _mixed(self, low: int, cuts: list[int], high: int) -> f.Formula:
        words = [self.joins[cut - 1].word for cut in cuts]
        turn = cuts[words.index("OR" if words[0] == "AND" else "AND")]
        before = cuts[cuts.index(turn) - 1]
        if (
            words[0] == "AND"
            and "AND" not in words[cuts.index(turn) :]
            and "either" in self.items[before].marks
        ):
            return f.all_of([self.between(low, before), self.between(before, high)])
        starts = {place: self.items[place].phrase.first.start for place in (low, before)}
        ends = {place: self.items[place - 1].phrase.last.end for place in (turn, high)}
        readings = [
            [(starts[first], starts[first], "("), (ends[last], ends[last], ")")]
            for first, last in ((low, turn), (before, high))
        ]
        detail = say("“And” mixed with “or” can be read in two ways. Add brackets or a comma.")
        raise NotUnderstood(detail, self.joins[turn - 1].start, readings)

    def _unclear(self, place: int, detail: Text) -> NotUnderstood:
        return NotUnderstood(detail, self.items[place].phrase.first.start)

    def _run(self, run: list[Item], word: str, listing: bool) -> f.Formula:
        """Items with one conjunction and no commas. Only the first may be negated."""
        first, place = run[0], self.items.index(run[1])
        if first.head != f.TRUE and (word == "OR" or first.negated or self._one_topic(run)):
            short = all(len(item.topics) == 1 and not item.marks & {"article", "any"} for item in run[1:])
            adjectives = first.tie == "THAT" and not any(item.is_noun for item in run[1:])
            if short and (adjectives or self._one_topic(run)):  # "Red cards that are even or prime"
                tail = replace(first, head=f.TRUE, topics=first.topics[-1:])
                return f.all_of([first.head, self._run([tail, *run[1:]], word, listing)])
            if first.negated:
                raise self._unclear(place, _REACH)
            # "A red card that is a heart or a king"
            nouns = all("indefinite" in item.phrase.last.marks for item in run[:2])
            if first.tie == "THAT" and nouns and len(run[1].topics) == 1:
                raise self._unclear(place, _SHARED_WORDS)
        tests = [first.test if first.negated else first.formula, *(item.formula for item in run[1:])]
        union = word == "OR" or self._alternatives(tests, run, listing or first.negated)
        if union:
            self._check_shared_words(run)
        # "The last two cards are hearts or clubs" does not say that they are of one suit.
        if union and not first.negated and len(first.subject.backs) > 1 and first.subject.quantifier != "ANY":
            for item in run[1:]:
                if item.form == "words" and not item.own_subject and "both" not in item.marks | item.verbs:
                    raise self._unclear(
                        place, say("Say this of each card in turn, or write “both … or both …”.")
                    )
        if not first.negated:
            return f.any_of(tests) if union else f.all_of(tests)
        bare = not first.verbs & {"finite", "no"} and first.tie is None
        if union and (not bare or self._one_topic(run)) and all(item.form != "bracket" for item in run[1:]):
            return f.negated(f.any_of(tests))
        apart = first.form == "bracket" or all(item.form != first.form for item in run[1:])
        if (
            (union and first.form != "bracket")
            or not apart
            or (first.verbs | first.marks) & {"modal", "both"}
        ):
            raise self._unclear(place, _REACH)
        return (f.any_of if union else f.all_of)(item.formula for item in run)

    @staticmethod
    def _one_topic(run: list[Item]) -> bool:
        return all(item.topics == run[0].topics[-1:] and item.form == "words" for item in run[1:])

    def _alternatives(self, tests: list[f.Formula], run: list[Item], listing: bool) -> bool:
        """Whether "and" lists kinds of card, as in "hearts and diamonds"."""
        if (
            f.TRUE in tests
            or any(item.form == "bracket" for item in run)
            or any(item.verbs or "only" in item.marks for item in run[1:])
        ):
            return False
        place = self.items.index(run[-1])
        nouns = all(item.is_noun for item in run)
        one_kind = len({frozenset(item.topics) for item in run}) == 1 and run[0].form == "words"
        if (nouns or one_kind) and not any(
            self.scope.reader.possible(f.And(pair)) for pair in combinations(tests, 2)
        ):
            return True
        marks = run[0].marks | run[0].verbs
        if nouns and run[0].tie == "THAT" and run[-1].tie is None:  # "Cards that are red and face cards"
            raise self._unclear(
                place, say("Say whether a card must be both of these, or either: use brackets.")
            )
        if nouns and (listing or self.scope.role == "things" or marks & {"only", "any", "accept"}):
            return True
        if nouns and all(item.phrase.first is item.phrase.last for item in run):
            return True
        noun = run[-1].phrase.last
        shared = noun.kind == "CARD" or (noun.kind == "ATTR" and run[0].topics == run[-1].topics)
        plural = shared and "plural" in noun.marks and run[-1].form == "words"
        if not self.scope.reader.possible(f.all_of(tests)):
            raise BadParse(say("No card is all of these. Put “or” between them?"), run[-1].phrase.first.start)
        plurals = all(item.form == "words" and "plural" in item.phrase.last.marks for item in run)
        if nouns or plurals or (plural and not run[0].negated):
            raise self._unclear(
                place, say("Say whether a card must be both of these (use brackets), or either (use “or”).")
            )
        return False

    def _check_shared_words(self, run: list[Item]) -> None:
        """In "even hearts or spades", "even" may or may not reach the spades."""
        for left, right in pairwise(run):
            if right.own_subject or "finite" in right.verbs or "bracket" in (left.form, right.form):
                continue
            fresh = right.marks & {"article", "any"}
            back = len(left.topics) > 1 and right.topics == left.topics[-1:] and not fresh
            forward = len(right.topics) > 1 and left.topics == right.topics[:1]
            ranged = right.phrase.last.kind == "NUMS" and right.phrase.last.value.single is None
            own_noun = left.phrase.last.kind == "CARD" and (fresh or right.tie != "THAT")
            own_noun = own_noun or (fresh and right.tie is None and not ranged)
            if back or (forward and not own_noun):
                raise self._unclear(self.items.index(right), _SHARED_WORDS)
