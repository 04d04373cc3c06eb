"""SOLVER's part in bringing a log of format 1 or 2 to today's format."""

import re
from contextlib import suppress

from tableside.core.deck import Deck
from tableside.core.errors import Malformed
from tableside.core.old_log import OldLog
from tableside.core.table import Json
from tableside.games.solver.rules.match import Formula
from tableside.games.solver.services.refereeing import Referee


def upgrade(old: OldLog) -> None:
    for entry in old.entries:
        if entry["type"] == "rule_written" and entry.get("text") and not entry.get("facts"):
            entry["data"] = _rule_written(entry["text"])
    decks: dict[object, str | None] = {}  # By a round's id, and by its number.
    for name, fields, deck in old.happenings():
        if name == "RoundStarted":
            decks[fields["id"]] = decks[fields["round"]] = deck
        elif name == "Secret" and (deck := decks.get(fields["scope"])):
            data = fields.get("data") or {"read_back": False}
            _upgrade_rule(old, deck, data, fields["text"])
            fields["data"] = data if data.get("formula") else None
        elif name == "RuleRevealed" and (deck := decks[fields["round"]]):
            _upgrade_rule(old, deck, fields, fields["rule"])


def _rule_written(sentence: str) -> Json:
    """An export of format 1 kept only the sentence."""
    number = int(re.findall(r"\d+", sentence)[0])
    return {"round": number, "changed": "changed" in sentence, "after_opening": "after" in sentence}


def _upgrade_rule(old: OldLog, deck_id: str, fields: Json, text: str) -> None:
    old.check_time()
    deck = old.find_deck(deck_id)
    formula = fields.get("formula") or _formula_of(deck, text)
    if formula:
        from tableside.games.solver.referee.upgrade import with_explicit_start  # It loads numpy.

        fields["formula"] = with_explicit_start(deck, formula)


def _formula_of(deck: Deck, text: str) -> Formula | None:
    """Format 1 stored only a rule's text. If that is not certain, its Master picks among the readings."""
    from tableside.games.solver.referee.reader.format_1 import computers_rule

    with suppress(Malformed):
        return Referee(for_a_table=False).rule(deck, text, computers_rule(deck, text)).formula
    return None
