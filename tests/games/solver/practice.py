"""A table of one, whose computer Master has a known rule."""

from unittest import mock

from tableside.games.solver.services.refereeing import Referee
from tests.support.tables import SolverPhone


def against(table, rule, **round):
    with mock.patch.object(Referee, "pick_rule", lambda self, deck, *_: self.read_text(deck, rule)):
        table.next_round(referee="computer", **round)
    return table


def practice(client, rule="red and even", *, deck="standard-52", dealt=True, **house_rules):
    wish = {"game": "solver", "deck": deck, "players": [{"name": "You"}], "house_rules": house_rules}
    return against(SolverPhone(client, client.post("/sessions", wish)), rule, dealt=dealt)


def numbers_deck(client, size):
    attributes = [{"name": "number", "values": list(range(1, size + 1))}]
    return client.post("/decks", {"name": f"Up to {size}", "attributes": attributes})["id"]


def play_first(table):
    return table.play_card(table.round["hand"][0])
