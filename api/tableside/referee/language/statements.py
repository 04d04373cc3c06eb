"""The meaning of one sentence: tests, conditions, and how a round starts."""

from dataclasses import replace
from itertools import pairwise

from tableside.referee.language.assembly import Statement
from tableside.referee.language.chains import Chain, demanded, permissive, read_chain
from tableside.referee.language.conditions import check_pause, read_condition
from tableside.referee.language.items import Item
from tableside.referee.language.openings import about_the_first_card, start_with
from tableside.referee.language.parser import Phrase
from tableside.referee.language.scope import LAST_CARD, THIS_CARD, Scope, Subject
from tableside.referee.language.tokens import Token, Unfit
from tableside.referee.logic import formula as f
from tableside.referee.logic.grid import possible
from tableside.referee.logic.scene import inputs


def read_sentence(sentence: Phrase, scope: Scope, about: Subject | None) -> list[Statement]:
    """`about` is the subject of the last condition, which the next may leave out."""
    statements: list[Statement] = []
    for before, part in pairwise((None, *sentence.parts)):
        if isinstance(part, Phrase):
            but = "but" in part.first.marks or (isinstance(before, Token) and before.kind == "BUT")
            if statements and part.first.kind == "UNLESS":
                raise Unfit("Write “unless …, in which case …”.", part.first.start)
            found = _Clause(part, scope, about).read()
            statements += [replace(statement, start=part.first.start, but=but) for statement in found]
            about = found[-1].about or about
    return statements


def _ruling(condition: f.Formula, then: Chain, about: Subject | None = None) -> Statement:
    if then.test == f.TRUE:
        free = "any" in then.marks | then.items[0].phrase.last.marks and 0 not in inputs(condition)
        return Statement("permit", None, condition, always=free or "always" in then.marks, about=about)
    return Statement("ruling", demanded(then), condition, may=permissive(then.marks), about=about)


def _nor_as_or(part: Phrase | Token) -> Phrase | Token:
    nor = isinstance(part, Phrase) and part.name == "join" and part.last.kind == "NOR"
    return Phrase("join", (replace(part.last, kind="OR"),)) if nor and isinstance(part, Phrase) else part


class _Clause:
    def __init__(self, phrase: Phrase, scope: Scope, about: Subject | None) -> None:
        self.phrase = phrase
        self.scope = scope
        self.about = about
        self.unaimed: tuple[Token, ...] = ()
        self.chains = phrase.phrases("chain", "permitted")
        self.things = phrase.phrases("things")
        self.verb = next(iter(phrase.tokens("VERB")), None)
        self.marks = frozenset(
            mark for part in phrase.parts if isinstance(part, Token) for mark in part.marks
        )

    def read(self) -> list[Statement]:
        found: list[Statement] | Statement = getattr(self, f"_{self.phrase.name}")()
        statements = found if isinstance(found, list) else [found]
        return [replace(one, unaimed=one.unaimed + self.unaimed) for one in statements]

    def _unfit(self, detail: str) -> Unfit:
        return Unfit(detail, self.phrase.first.start)

    def _then(self, phrase: Phrase, verb: Token | None = None) -> Chain:
        if phrase.name != "permitted":
            chain = read_chain(phrase, Scope(self.scope.reader, role="consequence"), verb)
            self.unaimed += chain.unaimed
            return chain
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
        if self.scope.role == "text" and (start := about_the_first_card(chain)):
            return start
        if "accept" in first.verbs and permissive(first.verbs) and "always" in first.verbs:
            return Statement("permit", None, chain.test, always=True)
        may = permissive(chain.marks) and chain.test != f.TRUE
        return Statement(
            "test",
            chain.test,
            may=may,
            bare=(chain.bare and chain.test != f.TRUE) or (may and first.own_subject),
        )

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
        if "not" in self.marks or not then.marks & {"next", "play"}:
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
                _ruling(f.negated(condition), then, about), may=static and not then.marks & {"not", "must"}
            )
        if isinstance(then.test, f.Truth):
            allowed_if = then.test.value and kind != "UNLESS"
            return Statement("test", condition if allowed_if else f.negated(condition), about=about)
        if kind == "ONLYIF":
            return Statement("ruling", condition, then.test, about=about)
        if "loose" in self.marks:
            raise self._unfit("Say what happens in the other case: use “if” and “otherwise”.")
        return Statement("test", f.If(condition, then.test, f.negated(then.test)), about=about)

    def _otherwise(self) -> list[Statement]:
        if self.chains:
            kind = "later" if self.phrase.tokens("REST") else "otherwise"
            return [Statement(kind, demanded(self._then(self.chains[0])))]
        inner = self.phrase.phrases("when", "after")[0]
        return [Statement("otherwise"), *_Clause(inner, self.scope, self.about).read()]

    _or_else = _otherwise

    def _later(self) -> Statement:
        return Statement("later", self._then(self.chains[0]).test, condition=f.FALSE)

    def _vice_versa(self) -> Statement:
        return Statement("reverse")

    def _opening(self) -> list[Statement]:
        return start_with([self._then(chain) for chain in self.chains], self.marks)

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
            test, marks = then.test, marks | then.marks & {"always"}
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
            if not permissive(marks):
                raise self._unfit("Say what the “only” is about.")
            return Statement("ruling", cards, test)
        if test != f.FALSE:
            # "Red cards must ascend" may be about the red cards among themselves.
            series = [
                word
                for word in then.unaimed
                if word.kind == "CMP" and "verb" in word.marks and "play" not in marks
            ]
            if 0 in inputs(cards) and (series or then.items[0].phrase.first.kind == "ALTERNATE"):
                raise self._unfit("Say which card these are compared with.")
            size = self.scope.reader.vocabulary.cards
            if not all(possible(f.And((cards, item.formula)), size) for item in then.items):
                raise self._unfit("No card of this kind can be what is asked of it.")
        return Statement("ruling", test, cards, may=permissive(marks))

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
            "ruling", test, before, may=permissive(marks) and "sole" not in marks, about=LAST_CARD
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
        return Statement("ruling", test, f.moved(cards, 1), may=permissive(marks), about=LAST_CARD)
