"""Brings a log of format 1 or 2 to today's format, for both a database and an import.

Only this module and each game's `upgrade` know the old formats. One log may have entries of both.
"""

import re
from collections.abc import Mapping
from typing import Any

from tableside.core.game import Game
from tableside.core.old_log import OldLog
from tableside.core.table import Json

_ABOUT_A_PHONE = ("device_joined", "device_dropped", "host_changed", "seat_moved")


def upgrade_log(old: OldLog, game: Game[Any]) -> None:
    game.upgrade(old)
    names: dict[str, str] = {}
    for entry in old.entries:
        for _, fields in (*entry.get("events", ()), *entry.get("facts", ())):
            for player in (*fields.get("players", ()), fields.get("player")):
                if isinstance(player, dict):
                    names[player["id"]] = player["name"]
        # Format 1 stored a sentence with each entry. Its exports kept nothing else about phones.
        sentence = entry.pop("text", None)
        if sentence and entry["type"] in _ABOUT_A_PHONE and not entry.get("facts"):
            entry["data"] = _phone_data(entry["type"], sentence, names)


def _phone_data(type: str, sentence: str, names: Mapping[str, str]) -> Json:
    """From a sentence such as "Ben's seat moved to Phone 1 (with Ana and Cai)."."""
    mover, _, rest = sentence.rpartition("'s seat moved to ")
    number = int(re.findall(r"Phone (\d+)", rest)[0])
    company = re.split(", | and ", rest.partition(" (with ")[2].removesuffix(")."))
    return {
        "phone": number,
        "seats": [id for id, name in names.items() if name in company],
        "players": [id for id, name in names.items() if name == mover],
        "by_key": type == "host_changed" and sentence.startswith("The server's owner"),
    }
