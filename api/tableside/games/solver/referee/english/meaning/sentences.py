"""The meaning of one sentence: tests, conditions, and how a round starts."""

from dataclasses import replace
from itertools import pairwise

from tableside.core.messages import Text, say
from tableside.games.solver.referee.english.grammar.parser import Phrase
from tableside.games.solver.referee.english.meaning.card_lists import check_list
from tableside.games.solver.referee.english.meaning.chains import Chain, demanded, read_chain
from tableside.games.solver.referee.english.meaning.conditions import (
    check_before_it,
    check_not_all_later,
    check_pause,
    check_which_card,
    read_condition,
)
from tableside.games.solver.referee.english.meaning.items import Item, permissive
from tableside.games.solver.referee.english.meaning.openings import (
    about_the_first_card,
    start_with,
    the_first_few,
)
from tableside.games.solver.referee.english.meaning.scope import LAST_CARD, THIS_CARD, Scope, Subject
from tableside.games.solver.referee.english.meaning.statement import Statement
from tableside.games.solver.referee.english.refusals import CANNOT_FOLLOW, BadParse, NotUnderstood
from tableside.games.solver.referee.english.tokens.token import Token
from tableside.games.solver.referee.logic import formula as f
from tableside.games.solver.referee.logic.scene import inputs

_ONLY_AFTER = say("Write “may only follow”, or “must be followed by”.")


def read_sentence(sentence: Phrase, scope: Scope, about: Subject | None) -> list[Statement]:
    """`about` is the subject of the last condition, which the next may leave out."""
    statements: list[Statement] = []
    of_some_cards = False  # A later clause with no subject may be about them too.
    for before, part in pairwise((None, *sentence.parts)):
        if isinstance(part, Phrase):
            but = "but" in part.first.marks or (isinstance(before, Token) and before.kind == "BUT")
            if statements and part.first.kind == "UNLESS":
                raise BadParse(say("Write “unless …, in which case …”."), part.first.start)
            verbs = part.first.marks if part.first.kind == "VERB" else frozenset()
            if of_some_cards and "modal" in verbs and "play" not in verbs:
                raise BadParse(say("Say which cards this is about."), part.first.start)
            found = _Clause(part, scope, about).read()
            start, end = part.first.start, part.last.end
            absolute = any(scope.reader.cue(word, start, end) for word in ("ALWAYS", "NEVER"))
            statements += [replace(one, start=start, but=but, absolute=absolute) for one in found]
            about = found[-1].about or about
            of_some_cards = of_some_cards or part.first.kind in ("VALUE", "KIND", "NUMS", "PLACE", "NON")
    return statements


def _ruling(condition: f.Formula, then: Chain, about: Subject | None = None) -> Statement:
    if then.test == f.TRUE:
        free = "any" in then.marks | then.items[0].phrase.last.marks and 0 not in inputs(condition)
        always = free or "always" in then.marks
        return Statement("permit", None, condition, always=always, about=about, freed=then.freed)
    ruling = Statement("ruling", demanded(then), condition, may=permissive(then.marks), about=about)
    return replace(ruling, bans=then.items[0].negated, bare=then.verbless)


def _nor_as_or(part: Phrase | Token) -> Phrase | Token:
    nor = isinstance(part, Phrase) and part.name == "join" and part.last.kind == "NOR"
    return Phrase("join", (replace(part.last, kind="OR"),)) if nor and isinstance(part, Phrase) else part


class _Clause:
    def __init__(self, phrase: Phrase, scope: Scope, about: Subject | None) -> None:
        self.phrase = phrase
        self.scope = scope
        self.reader = scope.reader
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
        onward = self.reader.cue("ONWARD", self.phrase.first.start, self.phrase.last.end)
        read_from = {source for one in statements for source in inputs(one.condition)}
        if onward and read_from - {f.FIRST}:
            raise BadParse(
                say("This condition only bears on one card, not on all that come later."), onward.start
            )
        if 1 in read_from and self.phrase.name in ("when", "after"):
            check_before_it(self.phrase, self.chains[-1])
        return [replace(one, unaimed=one.unaimed + self.unaimed) for one in statements]

    def _bad_parse(self, detail: Text) -> BadParse:
        return BadParse(detail, self.phrase.first.start)

    def _then(self, phrase: Phrase, verb: Token | None = None) -> Chain:
        if phrase.name != "permitted":
            chain = read_chain(phrase, Scope(self.reader, role="consequence"), verb)
            self.unaimed += chain.unaimed
            return chain
        clause = _Clause(phrase, self.scope, None)
        cards, marks = clause._subject_cards()
        allowed = (phrase.last.value is not False) != ("not" in marks)
        if "always" in marks or ("sole" in marks and not allowed):
            raise self._bad_parse(CANNOT_FOLLOW)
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
        check_list(phrase, leads=phrase is self.phrase.parts[0])
        if first.first.kind == "VERB":
            if "no" not in marks and "accept" not in marks and self.phrase.name not in ("after", "placed"):
                raise self._bad_parse(CANNOT_FOLLOW)
            if phrase is self.phrase.parts[0]:
                phrase = Phrase(
                    "things", (Phrase("thing", first.parts[1:]), *map(_nor_as_or, phrase.parts[1:]))
                )
        return read_chain(phrase, Scope(self.reader, role="things")).test, marks

    def _subject_cards(self) -> tuple[f.Formula, frozenset[str]]:
        """The kinds of card that the clause starts with, and all marks that bear on its verb."""
        test, marks = self._cards(self.things[0])
        if "not" in marks & self.marks or "accept" in marks:
            raise self._bad_parse(CANNOT_FOLLOW)
        return test, self.marks | (marks & {"not"}) | ({"sole"} if "only" in marks else set())

    def _setting(self, phrase: Phrase) -> f.Formula:
        """ "After a red card" is about the last card, and "in odd positions" about the position."""
        test, _ = self._cards(phrase)
        turns = [join for join in phrase.phrases("join") if join.last.kind in ("EXCEPT", "BUT")]
        if turns and phrase is self.phrase.parts[-1]:
            raise NotUnderstood(
                say("Say which card the exception is about: use brackets."), turns[0].last.start
            )
        places = self.phrase.tokens("IN")
        if places and inputs(test) == {f.Position()}:
            return test
        if inputs(test) != {0} or (places and "on" not in places[0].marks):
            raise BadParse(say("A kind of card is needed here."), phrase.first.start)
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
            bans=first.negated and not any(item.verbs and not item.negated for item in chain.items),
            bare=(chain.bare and chain.test != f.TRUE) or (may and first.own_subject),
        )

    def _condition(self, phrase: Phrase, then: Chain) -> tuple[f.Formula, Subject]:
        return read_condition(phrase, then, self.phrase, self.scope, self.about)

    def _before_condition(self) -> Chain:
        then = self._then(self.chains[0])
        if then.loose and not self.phrase.tokens("COMMA"):
            raise self._bad_parse(say("Say how much the condition is about: put it first, or use brackets."))
        return then

    def _when(self) -> Statement:
        then = self._then(self.chains[1])
        check_pause(self.phrase, then)
        condition, about = self._condition(self.chains[0], then)
        found = _ruling(f.negated(condition) if self.phrase.tokens("UNLESS") else condition, then, about)
        word, *more = self.chains[0].words
        return found if more else replace(found, terse=word)

    def _implied(self) -> Statement:
        found = self._when()
        if inputs(found.condition) & {0, f.FIRST}:
            raise self._bad_parse(say("Start with “if” or “after”, or say that these steps repeat."))
        return found

    def _when_played(self) -> Statement:
        then = self._then(self.chains[0])
        if "not" in self.marks or "been" in self.marks or not then.marks & {"next", "play"}:
            raise self._bad_parse(say("Say whether this is about the last card or this card."))
        return _ruling(self._setting(self.things[0]), then, LAST_CARD)

    def _after(self) -> Statement:
        then = self._then(self.chains[0])
        check_pause(self.phrase, then)
        if "only" in self.phrase.first.marks:
            raise self._bad_parse(say("Put “only after” behind the cards it is about."))
        if not self.phrase.tokens("IN"):
            check_not_all_later(self.phrase, then, self.reader)
        return _ruling(self._setting(self.things[0]), then, LAST_CARD)

    def _placed(self) -> Statement:
        then, setting = self._before_condition(), self._setting(self.things[0])
        if "only" in self.marks:
            return Statement("ruling", setting, then.test)
        if then.test != f.TRUE and self.reader.cue_at("EVERY", self.phrase.first.start):
            raise self._bad_parse(_ONLY_AFTER)
        if "only" in then.items[0].verbs:
            raise self._bad_parse(say("Say what the “only” is about."))
        return _ruling(setting, then, LAST_CARD)

    def _provided(self) -> Statement:
        then, kind = self._before_condition(), self.phrase.tokens("IF", "ONLYIF", "IFF", "UNLESS")[0].kind
        condition, about = self._condition(self.chains[1], then)
        if kind == "IF" and self.reader.cue(
            "ONLY_A_VERB", self.phrase.first.start, then.items[0].phrase.last.end
        ):
            raise self._bad_parse(say("Put the “only” before the “if”, or before the cards."))
        if kind == "IF":
            # "Play a red card if it is even" only says what is allowed.
            found = _ruling(condition, then, about)
            allows = "play" in then.marks and not then.marks & {"not", "must"} and 0 in inputs(condition)
            return replace(found, may=True) if allows and found.kind == "ruling" else found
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
            if then.marks & {"must", "only"} or "but" in self.marks:
                raise self._bad_parse(say("Say what holds in the other case: use “if” and “otherwise”."))
            return Statement("ruling", condition, then.test, only=True, about=about)
        if "loose" in self.marks:
            raise self._bad_parse(say("Say what happens in the other case: use “if” and “otherwise”."))
        return Statement("test", f.If(condition, then.test, f.negated(then.test)), about=about)

    def _otherwise(self) -> list[Statement]:
        if self.chains:
            kind = "later" if self.phrase.tokens("REST") else "otherwise"
            then = self._then(self.chains[0])
            return [Statement(kind, demanded(then), bare=then.verbless)]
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
            raise self._bad_parse(say("Say which cards may start, by what is on them."))
        return Statement("start", f.negated(test) if "not" in marks else test)

    def _generic(self) -> Statement:
        """ "Red cards must be even" says nothing about other cards."""
        cards, marks = self._subject_cards()
        excepted: f.Formula = f.FALSE
        if self.chains and self.verb:
            then = self._then(self.chains[0], self.verb.marked(*marks & {"not"}))
            test, marks = then.test, marks | then.marks & {"always"}
            if (
                "not" in self.verb.marks
                and "finite" not in self.verb.marks
                and then.items[0].form != "verdict"
            ):
                raise BadParse(say("Put a comma before this, or “must”."), self.verb.start)
            if then.items[0].form == "verdict" and then.items[0].formula == f.TRUE and test != f.TRUE:
                if not self.chains[0].phrases("join")[0].tokens("EXCEPT") or inputs(test) != {0}:
                    raise self._bad_parse(say("Say when these cards are allowed, with “if”."))
                excepted = f.And((cards, f.Not(test)))
                if not self.reader.possible(excepted):
                    raise self._bad_parse(
                        say("The exception is not among these cards. Use “or” to allow it too.")
                    )
                cards, test = f.all_of([cards, test]), f.TRUE
        else:
            test = f.Truth(self.phrase.last.value != ("not" in marks))
        if test == f.TRUE and marks & {"sole", "only"}:
            return Statement("test", cards)
        if test == f.TRUE and (early := the_first_few(cards)):
            return early
        if test == f.TRUE:
            return Statement("permit", None, cards, always="always" in marks, excepted=excepted)
        if "sole" in marks:
            if not permissive(marks):
                raise self._bad_parse(say("Say what the “only” is about."))
            return Statement("ruling", cards, test)
        if test != f.FALSE and self.verb:
            # "Red cards must ascend" may be about the red cards among themselves.
            series = [
                word
                for word in then.unaimed
                if word.kind == "CMP" and "verb" in word.marks and "play" not in marks
            ]
            series += [
                word
                for word in then.unaimed
                if word.kind == "SAME"
                and "verb" not in word.marks
                and self.reader.cue_at("PLAIN_SAME", word.start)
            ]
            if inputs(cards) and (series or then.items[0].phrase.first.kind == "ALTERNATE"):
                raise self._bad_parse(say("Say which card these are compared with."))
            check_which_card(cards, self.verb, then, self.reader)
            asked = (item.formula for item in then.items if item.form != "verdict")
            if not all(self.reader.possible(f.And((cards, one))) for one in asked):
                raise self._bad_parse(say("No card of this kind can be what is asked of it."))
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
            raise self._bad_parse(say("Say what the “only” is about."))
        if (kind == "UNLESS") == allowed:
            condition = f.negated(condition)
        if allowed and (kind == "UNLESS" or "loose" in marks) and inputs(condition) == {0}:
            return Statement("permit", None, f.all_of([cards, condition]), about=about)
        if allowed and kind == "IF" and "only" not in marks:
            if not self.chains:
                return Statement("ruling", cards, condition, may=True, about=about)
            return Statement("ruling", condition, cards, may=True, about=about)
        return Statement("ruling", condition, cards, may="but" in self.marks, about=about)

    def _verdict(self, word: Token) -> Chain:
        return self._then(Phrase("chain", (Phrase("item", (Phrase("verdict", (word,)),)),)))

    def _follows(self) -> Statement:
        (cards, marks), before = self._subject_cards(), self._setting(self.things[1])
        if "only" in marks:
            return Statement("ruling", before, cards)
        if "any" in self.things[0].first.marks and not marks & {"not", "may"} and cards != f.TRUE:
            raise self._bad_parse(_ONLY_AFTER)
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
            raise self._bad_parse(say("Say which kind of card must be followed by which."))
        if not self.phrase.tokens("FOLLOW", "FOLLOWED") and self.reader.cue(
            "DENIAL", 0, self.phrase.first.start
        ):
            raise self._bad_parse(say("Say “must be followed by” or “must not be followed by” here too."))
        test = f.negated(then.test) if "not" in marks else then.test
        if test == f.TRUE:
            return Statement("permit", None, f.moved(cards, 1), about=LAST_CARD)
        return Statement("ruling", test, f.moved(cards, 1), may=permissive(marks), about=LAST_CARD)
