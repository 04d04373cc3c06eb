import re
from pathlib import Path

from tableside.registry import GAMES

EVERY_RULE = {f"{letter}{n}" for letter, last in (("U", 10), ("S", 9), ("H", 21)) for n in range(1, last + 1)}


def test_the_guides_explain_every_rule():
    assert {rule.id for game in GAMES for rule in game.rules.guide.rules} == EVERY_RULE


def test_every_rule_has_a_test_named_after_it():
    tests = "".join(file.read_text(encoding="utf-8") for file in Path(__file__).parent.rglob("test_*.py"))
    assert {name.upper() for name in re.findall(r"def test_([ush]\d+)_", tests)} == EVERY_RULE


def test_only_house_rules_are_called_house_rules(client):
    for game in client.get("/games")["items"]:
        assert all(rule["house"] == rule["id"].startswith("H") for rule in game["rules"])
