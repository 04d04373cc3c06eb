"""The written rule: who writes it, who reads it, and who judges by it (S2, H18)."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, Protocol

from tableside.core.deck import Deck
from tableside.core.errors import Forbidden, Malformed, Ruling, Unavailable, bad_field
from tableside.core.messages import ByLanguage, Text, say
from tableside.core.table import Actor, Decision, Setup, Wording
from tableside.core.vault import WITHHELD, About, Guarded, Marked, Secret, SecretErased
from tableside.games.solver.rules.challenge_marks import sealed
from tableside.games.solver.rules.match import (
    MOST_HINTS,
    Difficulty,
    Feedback,
    Hint,
    Match,
    MatchTable,
    RefereeKind,
    Round,
    WrittenRule,
    deck_of,
)

RULE = "rule"
SEEN = "seen"


class Judge(Protocol):
    """The automatic referee. Text that it cannot read or decide raises Malformed; when busy, Unavailable."""

    def read_text(self, deck: Deck, text: str) -> WrittenRule: ...

    def read_formula(self, deck: Deck, formula: object) -> WrittenRule: ...

    def accepts(self, deck: Deck, rule: WrittenRule, main_track: Sequence[str], card: str) -> bool: ...

    def feedback(
        self, deck: Deck, rule: WrittenRule, guess: WrittenRule, plays: Sequence[tuple[str, str]] | None
    ) -> Feedback: ...

    def pick_rule(self, deck: Deck, difficulty: Difficulty, used: Sequence[object]) -> WrittenRule | None: ...

    def hints(self, deck: Deck, rule: WrittenRule) -> Sequence[Hint]: ...


def written_rule(table: MatchTable, round: Round) -> WrittenRule | None:
    secret = table.vault.within(round.id).get(RULE)
    if secret is None:
        return None
    data = secret.data or {}
    return WrittenRule(secret.text, data.get("formula"), bool(data.get("read_back")))


def shown_text(table: MatchTable, round: Round, rule: WrittenRule) -> Text:
    return in_each_language(rule, deck_of(table, round), table.wording)


def in_each_language(rule: WrittenRule, deck: Deck | None, wording: Wording) -> Text:
    """A typed text stands as it is. A read-back is said again in each language, unless it was cut short."""
    if not rule.read_back or deck is None or rule.text.endswith("…"):
        return rule.text
    data = {"kind": "rule", "formula": rule.formula, "text": rule.text}
    return ByLanguage(rule.text, lambda: wording(deck, data))


def as_secret(round_id: str, rule: WrittenRule, version: int = 0) -> Secret:
    data = None if rule.formula is None else {"formula": rule.formula, "read_back": rule.read_back}
    return Secret(round_id, RULE, rule.text, version, data=data)


def unreadable_secret() -> Ruling:
    """Used in place of the referee's refusal, which could quote the secret rule."""
    return Ruling(
        "H19", "rule_needed", say("The app cannot judge by this rule. The Master has to write it again.")
    )


def seen_mark(table: MatchTable, round: Round) -> Marked:
    """The mark that showing the present rule leaves. A rule written after a showing has one of its own."""
    secret = table.vault.within(round.id).get(RULE)
    return Marked(round.id, f"{SEEN}/{secret.version}" if secret and secret.version else SEEN)


def rule_was_shown(table: MatchTable, round: Round) -> bool:
    return table.vault.marked(round.id, seen_mark(table, round).mark)


def hint_mark(round: Round, number: int) -> Marked:
    return Marked(round.id, f"hint/{number}")


def hints_seen(table: MatchTable, round: Round) -> int:
    """Also those that were undone."""
    numbers = range(1, MOST_HINTS + 1) if round.master is None else ()
    return sum(table.vault.marked(round.id, hint_mark(round, number).mark) for number in numbers)


def rule_to_show(table: MatchTable, round: Round) -> WrittenRule | None:
    """The written rule, unless it has been revealed already or a challenge keeps it hidden."""
    return None if round.revealed or sealed(table, round) else written_rule(table, round)


def can_reveal(table: MatchTable, round: Round) -> bool:
    return bool(round.outcome and rule_to_show(table, round))


def referee_of(table: MatchTable, round: Round) -> RefereeKind:
    """A round that came back from an export without its rule goes on with its Master, if it has one."""
    return "master" if round.master and table.vault.marked(round.id, WITHHELD) else round.referee


def deck_to_judge(table: MatchTable, round: Round | None = None) -> Deck:
    """With no round, the deck for the next one."""
    deck = deck_of(table, round) if round else table.deck
    if deck is None:
        raise Ruling("H19", "deck_needed", say("The automatic referee needs a deck. Add one between rounds."))
    return deck


def left_out_of_export() -> Ruling:
    return Ruling(
        "H19", "rule_needed", say("The computer's rule was left out of the export. Void this round.")
    )


def rule_to_judge(table: MatchTable, round: Round) -> WrittenRule:
    rule = written_rule(table, round)
    if rule is None and round.master is None:
        raise left_out_of_export()
    if rule is None:
        raise Ruling(
            "H19", "rule_needed", say("The Master has to write or pick a rule before the app can judge.")
        )
    if rule.formula is None:
        raise unreadable_secret()
    return rule


def must_be_master(round: Round, actor: Actor, refusal: Text) -> None:
    if round.master is None:
        raise Forbidden("not_your_seat", say("Nobody sees or changes the computer's rule."), rule="H18")
    actor.must_hold(round.master_seats, refusal, rule="H18")


def read_rule(table: MatchTable, actor: Actor, number: int) -> WrittenRule | None:
    round = table.play.round(number)
    if round.revealed is not None:
        return round.revealed
    must_be_master(round, actor, say("Only the Master's device can read the rule."))
    return written_rule(table, round)


def proposed_rule(
    table: MatchTable,
    actor: Actor,
    judge: Judge,
    number: int,
    rule: str | None = None,
    formula: object = None,
) -> WrittenRule:
    """What the Master wants to write. With a human Master, a text that the app cannot read will do."""
    round = table.play.round(number)
    must_be_master(round, actor, say("Only the Master's device can write the rule."))
    if formula is not None:
        return judge.read_formula(deck_to_judge(table, round), formula)
    if (deck := deck_of(table, round)) and rule and rule.strip():
        with suppress(Malformed, Unavailable):
            return judge.read_text(deck, rule)
    return WrittenRule(rule or "")


def write_rule(
    table: MatchTable, actor: Actor, judge: Judge, number: int, ahead: Match, **wording: Any
) -> Decision:
    """`ahead` is the match with every undone move redone: a card that can come back counts as played."""
    round, rule = table.play.round(number), proposed_rule(table, actor, judge, number, **wording)
    if round.revealed is not None:
        raise Ruling("H18", "wrong_phase", say("The rule has been revealed, so it stays as it is."))
    if referee_of(table, round) == "assisted" and rule.formula is None:
        rule = judge.read_text(deck_to_judge(table, round), rule.text)
    old = written_rule(table, round)
    if not rule.text.strip() and old is None:
        raise bad_field("rule", say("Write the rule first."))
    if old and old.text == rule.text and (rule.formula is None or old.formula in (None, rule.formula)):
        version = table.vault.within(round.id)[RULE].version
        return Decision("rule_kept", facts=(as_secret(round.id, rule if rule.formula else old, version),))
    showings = sum(scope == round.id and mark.startswith(SEEN) for scope, mark in table.vault.marks)
    return Decision(
        "rule_written",
        facts=(as_secret(round.id, rule, showings) if rule.text.strip() else SecretErased(round.id, RULE),),
        announced=bool(round.cards) or any(later.id == round.id and later.cards for later in ahead.rounds),
        # A redo could otherwise reveal the old wording as if it still held.
        ends_redo=bool(showings),
    )


def guarded(table: MatchTable) -> Iterator[Guarded]:
    written = table.vault.secrets
    for round in table.play.rounds if written else ():
        if round.revealed is None and written.get(round.id):
            yield Guarded(round.id, round.master_seats, About(round.number), abandoned=round.void)


def secret_name(setup: Setup, about: About) -> Text:
    return say("the rule of round {number}", number=about.number)
