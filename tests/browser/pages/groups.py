"""A group on a phone, and an invented season for it."""

from contextlib import closing, contextmanager
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace
from unittest.mock import patch

from playwright.sync_api import expect

from tableside import create_app
from tableside.sessions.services import admissions, keys
from tests.support.client import Client
from tests.support.groups import Group

NINE = ["Anna", "Ben", "Cleo", "Dev", "Eve", "Farid", "Gus", "Hana", "Ida"]
DECK = {
    "name": "Orchard",
    "attributes": [
        {"name": "fruit", "values": ["apple", "pear", "plum", "quince"]},
        {"name": "pips", "values": list(range(1, 13))},
    ],
}


@contextmanager
def _in_the_past(server):
    """A second server on the same database, with a clock that the test sets."""
    app, clock = create_app(data=server.data_dir), SimpleNamespace(now=datetime.now(UTC))
    with (
        closing(app.extensions["tableside"]) as services,
        patch.object(keys, "timestamp", lambda: clock.now.strftime("%Y-%m-%dT%H:%M:%SZ")),
        patch.object(admissions, "time", SimpleNamespace(time=lambda: clock.now.timestamp())),
    ):
        services.last_seen.clock = lambda: clock.now.timestamp()
        yield Client(app), clock


def evening(weeks_ago):
    return datetime.now(UTC).replace(hour=12) - timedelta(weeks=weeks_ago)


def past_season(server, names=NINE, weeks=5, typo=None):
    """Each week, five play two rounds of SOLVER, and the other four a chapter of Unsolved.

    With a `typo`, the first member played the second week's round under that name.
    """
    with _in_the_past(server) as (client, clock):
        group = Group(client, *names, *([typo] if typo else []))
        deck = client.post("/decks", DECK)["id"]
        for week in range(weeks):
            clock.now = evening(weeks - week)
            five = [typo if typo and week == 1 else names[0], *names[1:5]]
            match = group.solver(*five[week % 5 :], *five[: week % 5], mode="competitive", deck=deck)
            match.solve_at(2 + week % 3)
            match.next_round()
            match.solve_at(2)
            if week % 3 == 0:
                title = ["The orchard", "The lighthouse"][week // 3]
                case = group.unsolved(*names[5:9], mode="teams", title=title)
            else:
                case.post("/chapters", number=week % 3 + 1)
            case.finish(a=1 + week % 2 * 2, b=2)
    group = group.through(Client(server.url))
    group.path, group.deck = f"group/{group.id}/{group.client.token}", deck
    return group


def table_rows(phone, title):
    """A table of totals, as {name: [played, won, points]}."""
    rows = phone.page.get_by_role("region", name=title, exact=True).locator("tbody tr")
    expect(rows.first).to_be_visible()
    cells = [[cell.strip() for cell in text.split("\t")] for text in rows.all_inner_texts()]
    return {name: [int(figure) for figure in figures] for name, *figures in cells}


def card(phone, text):
    """A table on the group's first tab."""
    return phone.page.locator(".tables > li").filter(has_text=text)
