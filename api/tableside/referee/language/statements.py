"""The meaning of one sentence: tests, conditions, and how a round starts."""

from dataclasses import replace

from tableside.referee.language.assembly import Statement
from tableside.referee.language.chains import Chain, read_chain
from tableside.referee.language.conditions import check_pause, read_condition
from tableside.referee.language.items import Item
from tableside.referee.language.parser import Phrase
from tableside.referee.language.scope import LAST_CARD, THIS_CARD, Scope, Subject
from tableside.referee.language.tokens import Token, Unfit
from tableside.referee.logic import formula as f
from tableside.referee.logic.grid import possible
from tableside.referee.logic.scene import inputs


def read_sentence(sentence: Phrase, scope: Scope, about: Subject | None) -> list[Statement]:
    """`about` is the subject of the last condition, which the next may leave out."""
    statements: list[Statement] = []
    for part in sentence.parts:
        if isinstance(part, Phrase):
            if statements and part.first.kind == "UNLESS":
                raise Unfit("Write “unless …, in which case …”.", part.first.start)
            found = _Clause(part, scope, about).read()
            statements += [replace(statement, start=part.first.start) for statement in found]
            about = found[-1].about or about
    return statements


def _marks(chain: Chain) -> frozenset[str]:
    first = chain.items[0]
    return first.verbs | first.phrase.first.marks | (first.phrase.last.marks & {"always"})


def _permissive(marks: frozenset[str]) -> bool:
    return bool(marks & {"may", "accept"}) and not marks & {"not", "only"}


def _ruling(condition: f.Formula, then: Chain, about: Subject | None = None) -> Statement:
    if then.test == f.TRUE:
        free = "any" in _marks(then) | then.items[0].phrase.last.marks and 0 not in inputs(condition)
        return Statement("permit", None, condition, always=free or "always" in _marks(then), about=about)
    return Statement("ruling", then.test, condition, may=_permissive(_marks(then)), about=about)


def _nor_as_or(part: Phrase | Token) -> Phrase | Token:
    nor = isinstance(part, Phrase) and part.name == "join" and part.last.kind == "NOR"
    return Phrase("join", (replace(part.last, kind="OR"),)) if nor and isinstance(part, Phrase) else part


def _as_this_card(node: f.N) -> f.N:
    return replace(node, back=0) if isinstance(node, f.Prop) else f.rebuild(node, _as_this_card)


class _Clause:
    def __init__(self, phrase: Phrase, scope: Scope, about: Subject | None) -> None:
        self.phrase = phrase
        self.scope = scope
        self.about = about
        self.chains = phrase.phrases("chain", "permitted")
        self.things = phrase.phrases("things")
        self.verb = next(iter(phrase.tokens("VERB")), None)
        self.marks = frozenset(
            mark for part in phrase.parts if isinstance(part, Token) for mark in part.marks
        )

    def read(self) -> list[Statement]:
        found: list[Statement] | Statement = getattr(self, f"_{self.phrase.name}")()
        return found if isinstance(found, list) else [found]

    def _unfit(self, detail: str) -> Unfit:
        return Unfit(detail, self.phrase.first.start)

    def _then(self, phrase: Phrase, verb: Token | None = None) -> Chain:
        if phrase.name != "permitted":
            return read_chain(phrase, Scope(self.scope.reader, role="consequence"), verb)
        clause = _Clause(phrase, self.scope, None)
        cards, marks = clause._subject_cards()
        allowed = (phrase.last.value is not False) != ("not" in marks)
        if "always" in marks or ("sole" in marks and not allowed):
            raise self._unfit("The referee cannot follow the rule here.")
        verbs = {"finite", "modal", "only" if marks & {"sole", "must"} else "may"} | (
            {"not"} if not allowed else set()
        )
        item = Item(phrase, cards, THIS_CARD, "words", verbs=frozenset(verbs), negated=not allowed)
        return Chain(item.formula, (item,))

    def _cards(self, phrase: Phrase) -> tuple[f.Formula, frozenset[str]]:
        """A list of kinds of card, and its marks. A "no" before it belongs to the main verb."""
        first = phrase.parts[0]
        assert isinstance(first, Phrase)
        marks = first.first.marks
        if first.first.kind == "VERB":
            if "no" not in marks and "accept" not in marks and self.phrase.name not in ("after", "placed"):
                raise self._unfit("The referee cannot follow the rule here.")
            if phrase is self.phrase.parts[0]:
                phrase = Phrase(
                    "things", (Phrase("thing", first.parts[1:]), *map(_nor_as_or, phrase.parts[1:]))
                )
        return read_chain(phrase, Scope(self.scope.reader, role="things")).test, marks

    def _subject_cards(self) -> tuple[f.Formula, frozenset[str]]:
        """The kinds of card that the clause starts with, and all marks that bear on its verb."""
        test, marks = self._cards(self.things[0])
        if "not" in marks & self.marks or "accept" in marks:
            raise self._unfit("The referee cannot follow the rule here.")
        return test, self.marks | (marks & {"not"}) | ({"sole"} if "only" in marks else set())

    def _setting(self, phrase: Phrase) -> f.Formula:
        """ "After a red card" is about the last card, and "in odd positions" about the position."""
        test, _ = self._cards(phrase)
        places = self.phrase.tokens("IN")
        if places and inputs(test) == {f.Position()}:
            return test
        if inputs(test) != {0} or (places and "on" not in places[0].marks):
            raise Unfit("A kind of card is needed here.", phrase.first.start)
        return f.moved(test, 1)

    def _chain(self) -> Statement:
        chain = read_chain(self.phrase, self.scope)
        first = chain.items[0]
        about = inputs(chain.test) or set(first.subject.backs)
        if about == {f.FIRST} and self.scope.role == "text":
            return Statement("start", _as_this_card(chain.test))
        if "accept" in first.verbs and _permissive(first.verbs) and "always" in first.verbs:
            return Statement("permit", None, chain.test, always=True)
        may = _permissive(_marks(chain)) and not first.own_subject
        return Statement("test", chain.test, may=may, bare=chain.bare and chain.test != f.TRUE)

    def _condition(self, phrase: Phrase, then: Chain) -> tuple[f.Formula, Subject]:
        return read_condition(phrase, then, self.phrase, self.scope, self.about)

    def _before_condition(self) -> Chain:
        then = self._then(self.chains[0])
        if then.loose and not self.phrase.tokens("COMMA"):
            raise self._unfit("Say how much the condition is about: put it first, or use brackets.")
        return then

    def _when(self) -> Statement:
        then = self._then(self.chains[1])
        check_pause(self.phrase, then)
        condition, about = self._condition(self.chains[0], then)
        return _ruling(f.negated(condition) if self.phrase.tokens("UNLESS") else condition, then, about)

    def _implied(self) -> Statement:
        found = self._when()
        if 0 in inputs(found.condition):
            raise self._unfit("Start with “if” or “after”, or say that these steps repeat.")
        return found

    def _when_played(self) -> Statement:
        then = self._then(self.chains[0])
        if "not" in self.marks or not _marks(then) & {"next", "play"}:
            raise self._unfit("Say whether this is about the last card or this card.")
        return _ruling(self._setting(self.things[0]), then, LAST_CARD)

    def _after(self) -> Statement:
        then = self._then(self.chains[0])
        check_pause(self.phrase, then)
        if "only" in self.phrase.first.marks:
            raise self._unfit("Put “only after” behind the cards it is about.")
        return _ruling(self._setting(self.things[0]), then, LAST_CARD)

    def _placed(self) -> Statement:
        then, setting = self._before_condition(), self._setting(self.things[0])
        if "only" in self.marks:
            return Statement("ruling", setting, then.test)
        if "only" in then.items[0].verbs:
            raise self._unfit("Say what the “only” is about.")
        return _ruling(setting, then, LAST_CARD)

    def _provided(self) -> Statement:
        then, kind = self._before_condition(), self.phrase.tokens("IF", "ONLYIF", "IFF", "UNLESS")[0].kind
        condition, about = self._condition(self.chains[1], then)
        if kind == "IF":
            return _ruling(condition, then, about)
        if kind == "UNLESS" and then.test != f.TRUE:
            # "Red cards unless they are even" may bar even red cards, or allow all even cards.
            static = inputs(then.test) == inputs(condition) == {0}
            return replace(
                _ruling(f.negated(condition), then, about), may=static and not _marks(then) & {"not", "must"}
            )
        if then.test == f.TRUE:
            return Statement("test", f.negated(condition) if kind == "UNLESS" else condition, about=about)
        if kind == "ONLYIF":
            return Statement("ruling", condition, then.test, about=about)
        if "loose" in self.marks:
            raise self._unfit("Say what happens in the other case: use “if” and “otherwise”.")
        return Statement("test", f.If(condition, then.test, f.negated(then.test)), about=about)

    def _otherwise(self) -> list[Statement]:
        if self.chains:
            kind = "later" if self.phrase.tokens("REST") else "otherwise"
            return [Statement(kind, self._then(self.chains[0]).test)]
        inner = self.phrase.phrases("when", "after")[0]
        return [Statement("otherwise"), *_Clause(inner, self.scope, self.about).read()]

    _or_else = _otherwise

    def _later(self) -> Statement:
        return Statement("later", self._then(self.chains[0]).test, condition=f.FALSE)

    def _vice_versa(self) -> Statement:
        return Statement("reverse")

    def _opening(self) -> list[Statement]:
        chains = [self._then(chain) for chain in self.chains]
        if not inputs(chains[0].test) <= {0} or (chains[0].test != f.TRUE and _permissive(self.marks)):
            raise self._unfit("Say which cards must start, by what is on them.")
        start = f.negated(chains[0].test) if "not" in self.marks else chains[0].test
        return [Statement("start", start), *(Statement("test", chain.test) for chain in chains[1:])]

    def _opens(self) -> Statement:
        test, marks = self._subject_cards() if self.things else (f.TRUE, self.marks)
        if not inputs(test) <= {0} or not (self.things or marks & {"any", "no"}):
            raise self._unfit("Say which cards may start, by what is on them.")
        return Statement("start", f.negated(test) if "not" in marks else test)

    def _generic(self) -> Statement:
        """ "Red cards must be even" says nothing about other cards."""
        cards, marks = self._subject_cards()
        if self.chains and self.verb:
            then = self._then(self.chains[0], self.verb.marked(*marks & {"not"}))
            test, marks = then.test, marks | _marks(then) & {"always"}
            if then.items[0].form == "verdict" and then.items[0].formula == f.TRUE and test != f.TRUE:
                if not self.chains[0].phrases("join")[0].tokens("EXCEPT") or inputs(test) != {0}:
                    raise self._unfit("Say when these cards are allowed, with “if”.")
                cards, test = f.all_of([cards, test]), f.TRUE
        else:
            test = f.Truth(self.phrase.last.value != ("not" in marks))
        if test == f.TRUE and marks & {"sole", "only"}:
            return Statement("test", cards)
        if test == f.TRUE:
            return Statement("permit", None, cards, always="always" in marks)
        if "sole" in marks:
            if not _permissive(marks):
                raise self._unfit("Say what the “only” is about.")
            return Statement("ruling", cards, test)
        if test != f.FALSE:
            size = self.scope.reader.vocabulary.cards
            if not all(possible(f.And((cards, item.formula)), size) for item in then.items):
                raise self._unfit("No card of this kind can be what is asked of it.")
        return Statement("ruling", test, cards, may=_permissive(marks))

    def _guarded(self) -> Statement:
        """ "Red cards are allowed if …" """
        cards, marks = self._subject_cards()
        verdict = self.phrase.tokens("GOOD", "PLAYED")[0]
        allowed = (verdict.value is not False) != ("not" in marks)
        kind = next((word.kind for word in self.phrase.tokens("ONLYIF", "IFF", "UNLESS")), "IF")
        if self.chains:
            condition, about = self._condition(self.chains[0], self._verdict(verdict))
        else:
            condition, about = self._setting(self.things[1]), LAST_CARD
        if "sole" in marks and kind == "IF" and allowed:
            return Statement("ruling", cards, condition, about=about)
        if "sole" in marks or (not allowed and kind in ("ONLYIF", "IFF")):
            raise self._unfit("Say what the “only” is about.")
        if (kind == "UNLESS") == allowed:
            condition = f.negated(condition)
        if allowed and (kind == "UNLESS" or "loose" in marks) and inputs(condition) == {0}:
            return Statement("permit", None, f.all_of([cards, condition]), about=about)
        if allowed and kind == "IF" and "only" not in marks:
            if not self.chains:
                return Statement("ruling", cards, condition, may=True, about=about)
            return Statement("ruling", condition, cards, may=True, about=about)
        return Statement("ruling", condition, cards, about=about)

    def _verdict(self, word: Token) -> Chain:
        return self._then(Phrase("chain", (Phrase("item", (Phrase("verdict", (word,)),)),)))

    def _follows(self) -> Statement:
        (cards, marks), before = self._subject_cards(), self._setting(self.things[1])
        if "only" in marks:
            return Statement("ruling", before, cards)
        test = f.negated(cards) if "not" in marks else cards
        return Statement(
            "ruling", test, before, may=_permissive(marks) and "sole" not in marks, about=LAST_CARD
        )

    def _followed(self) -> Statement:
        cards, marks = self._subject_cards()
        then = self._then(self.chains[0])
        if (
            inputs(cards) != {0}
            or "sole" in marks
            or not (self.about or self.phrase.tokens("FOLLOW", "FOLLOWED"))
        ):
            raise self._unfit("Say which kind of card must be followed by which.")
        test = f.negated(then.test) if "not" in marks else then.test
        if test == f.TRUE:
            return Statement("permit", None, f.moved(cards, 1), about=LAST_CARD)
        return Statement("ruling", test, f.moved(cards, 1), may=_permissive(marks), about=LAST_CARD)
