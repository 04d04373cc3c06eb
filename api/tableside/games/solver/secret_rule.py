"""The written rule: who writes it, who reads it, and who judges by it (S2, H18)."""

from collections.abc import Iterator, Sequence
from typing import Protocol

from tableside.core.deck import Deck
from tableside.core.errors import Forbidden, Ruling, bad_field
from tableside.core.table import Actor, Decision
from tableside.core.vault import WITHHELD, Guarded, Marked, Secret, SecretErased
from tableside.games.solver.match import Difficulty, Feedback, Match, MatchTable, RefereeKind, Round

RULE = "rule"
SEEN = "seen"


class Judge(Protocol):
    """The automatic referee. Text that it cannot read or decide raises Malformed; when busy, Unavailable."""

    def check(self, deck: Deck, rule: str) -> None: ...

    def accepts(self, deck: Deck, rule: str, main_track: Sequence[str], card: str) -> bool: ...

    def feedback(
        self, deck: Deck, rule: str, guess: str, plays: Sequence[tuple[str, str]] | None
    ) -> Feedback: ...

    def pick_rule(self, deck: Deck, difficulty: Difficulty) -> str | None: ...


def written_rule(table: MatchTable, round: Round) -> str | None:
    secret = table.vault.within(round.id).get(RULE)
    return secret.text if secret else None


def seen_mark(table: MatchTable, round: Round) -> Marked:
    """The mark that showing the present rule leaves. A rule written after a showing has one of its own."""
    secret = table.vault.within(round.id).get(RULE)
    return Marked(round.id, f"{SEEN}/{secret.version}" if secret and secret.version else SEEN)


def rule_was_shown(table: MatchTable, round: Round) -> bool:
    return table.vault.marked(round.id, seen_mark(table, round).mark)


def referee_of(table: MatchTable, round: Round) -> RefereeKind:
    """A round that came back from an export without its rule goes on with its Master, if it has one."""
    return "master" if round.master and table.vault.marked(round.id, WITHHELD) else round.referee


def deck_to_judge(table: MatchTable) -> Deck:
    if table.deck is None:
        raise Ruling("H19", "deck_needed", "The automatic referee needs a game that was set up with a deck.")
    return table.deck


def rule_to_judge(table: MatchTable, round: Round) -> str:
    rule = written_rule(table, round)
    if rule is None and round.master is None:
        raise Ruling("H19", "rule_needed", "The computer's rule was left out of the export. Void this round.")
    if rule is None:
        raise Ruling("H19", "rule_needed", "The Master has to write or pick a rule before the app can judge.")
    return rule


def must_be_master(round: Round, actor: Actor, what: str) -> None:
    if round.master is None:
        raise Forbidden("not_your_seat", "Nobody sees or changes the computer's rule.", rule="H18")
    actor.must_hold(round.master_seats, f"Only the Master's device can {what}.", rule="H18")


def read_rule(table: MatchTable, actor: Actor, number: int) -> str | None:
    round = table.play.round(number)
    if round.revealed is not None:
        return round.revealed
    must_be_master(round, actor, "read the rule")
    return written_rule(table, round)


def write_rule(
    table: MatchTable, actor: Actor, judge: Judge, number: int, rule: str, ahead: Match
) -> Decision:
    """`ahead` is the match with every undone move redone: a card that can come back counts as played."""
    round = table.play.round(number)
    must_be_master(round, actor, "write the rule")
    if round.revealed is not None:
        raise Ruling("H18", "wrong_phase", "The rule has been revealed, so it stays as it is.")
    if referee_of(table, round) == "assisted":
        judge.check(deck_to_judge(table), rule)
    old = written_rule(table, round)
    if not rule.strip() and old is None:
        raise bad_field("rule", "Write the rule first.")
    changed = rule != old
    opened = bool(round.cards) or any(later.id == round.id and later.cards for later in ahead.rounds)
    showings = sum(scope == round.id and mark.startswith(SEEN) for scope, mark in table.vault.marks)
    secret = Secret(round.id, RULE, rule, showings) if changed else table.vault.within(round.id)[RULE]
    text = f"The Master {'changed' if old else 'wrote down'} the rule of round {number}"
    return Decision(
        "rule_written",
        text + (", after the opening card." if opened else ".") if changed else None,
        facts=(secret if rule.strip() else SecretErased(round.id, RULE),),
        announced=opened,
        # A redo could otherwise reveal the old wording as if it still held.
        ends_redo=changed and table.vault.marked(round.id, SEEN),
    )


def guarded(table: MatchTable) -> Iterator[Guarded]:
    written = table.vault.secrets
    for round in table.play.rounds if written else ():
        if round.revealed is None and written.get(round.id):
            yield Guarded(round.id, round.master_seats, abandoned=round.void)
