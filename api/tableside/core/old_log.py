"""A session that an earlier release stored, as the JSON that an upgrade rewrites in place."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from tableside.core.deck import Deck
from tableside.core.table import Json


@dataclass(frozen=True)
class OldLog:
    entries: list[Json]
    secrets: list[Json]
    """Those of an export. A database has its secrets among the entries' facts."""
    find_deck: Callable[[str], Deck]
    check_time: Callable[[], None] = lambda: None
    """Call this before slow work. It raises once an import has taken too long."""

    def happenings(self) -> Iterator[tuple[str, Json, str | None]]:
        """Each event, fact and secret in order: its class's name, its fields, and the deck then in use."""
        decks: list[str | None] = []  # One for the start, and one for each move that stands.
        undone: list[str | None] = []
        for entry in self.entries:
            if entry["type"] == "undo":
                undone.append(decks.pop())
            elif entry["type"] == "redo":
                decks.append(undone.pop())
            elif entry.get("events"):
                decks.append(decks[-1])
            for name, fields in (*entry.get("events", ()), *entry.get("facts", ())):
                if name == "SessionOpened":
                    decks = [fields["setup"]["deck"]]
                elif name == "DeckChanged":
                    decks[-1] = fields["deck"]
                yield name, fields, decks[-1]
        for secret in self.secrets:
            yield "Secret", secret, None
