"""The rules of Nim. The state of play is the tuple of takes so far."""

from dataclasses import dataclass

from tableside.core.deck import Attribute, Card, Deck
from tableside.core.errors import Ruling
from tableside.core.game import Game, Offer, Result
from tableside.core.guide import Choice, Guide, Mode, Rule, Setting
from tableside.core.history import LogData, by_type
from tableside.core.messages import say
from tableside.core.ranks import ranked
from tableside.core.table import Decision


@dataclass(frozen=True)
class Taken:
    player: str
    stones: int


@dataclass(frozen=True)
class StonesTaken(LogData):
    copied_from = Taken
    player: str
    stones: int

    def sentence(self, context):
        return say("{name} took {stones}.", name=context.names[self.player], stones=self.stones)


def stones_left(table):
    return table.setup.house_rules["heap"] - sum(taken.stones for taken in table.play)


def to_move(table):
    return table.roster.players[len(table.play) % len(table.roster.players)]


def take(table, actor, stones):
    if stones > stones_left(table):
        raise Ruling("N1", "too_few_stones", say("The heap is smaller than that."))
    return Decision("stones_taken", (Taken(to_move(table).id, stones),))


def check_players(setup, roster):
    if len(roster.players) < 2:
        raise Ruling("N1", "too_few_players", say("Nim needs two players."))


def prompt(table):
    if not stones_left(table):
        return "heap_empty", say("The heap is empty.")
    return "take", say("{name}: take some stones.", name=to_move(table).name)


def offers(table):
    for stones in range(1, min(3, stones_left(table)) + 1):
        yield Offer("take", say("Take {stones}", stones=stones), "takeStones", body={"stones": stones})


def scores(table):
    winner = None if stones_left(table) else table.play[-1].player
    rows = [{"id": one.id, "name": one.name, "points": int(one.id == winner)} for one in table.roster.players]
    over = winner is not None
    return {
        **ranked(rows, contested=over, final=over),
        "unit": "wins",
        "counted": int(over),
        "unofficial": False,
    }


def breakdown(table):
    return [] if stones_left(table) else [{**scores(table), "number": 1}]


def results(table):
    for row in [] if stones_left(table) else scores(table)["standings"]:
        yield Result(
            1,
            "heap",
            row["id"],
            row["name"],
            "player",
            "over",
            row["points"],
            row["rank"],
            row["rank"] == 1,
            True,
        )


HEAPS = tuple(Choice(stones, str(stones), "") for stones in (7, 5))
RULES = Game(
    guide=Guide(
        id="nim",
        name="Nim",
        part="round",
        min_players=2,
        max_players=4,
        modes=(Mode("last_wins", "Last wins", "Whoever takes the last stone wins."),),
        how_to_play=("Take 1 to 3 stones in turn.",),
        rules=(Rule("N1", "Two or more players take stones from one heap."),),
        settings=(Setting("heap", "N1", "Stones", ("last_wins",), HEAPS),),
        default_deck="stones",
    ),
    events=(Taken,),
    before_play=(),
    evolve=lambda takes, taken: (*takes, taken),
    team_for=lambda setup, roster, asked: None,
    check_players=check_players,
    after_roster_change=lambda table, roster, actor: (),
    log=by_type(StonesTaken),
    view=lambda table: {"stones_left": stones_left(table)},
    prompt=prompt,
    offers=offers,
    scores=scores,
    breakdown=breakdown,
    results=results,
    scopes=lambda takes: (),
    guarded=lambda table: (),
    audit=lambda table, before: ["more stones were taken than there are"] if stones_left(table) < 0 else [],
)
DECK = Deck(
    "stones", "Stones", "nim", (Attribute("size", (1,), ("1",), True),), (Card("stone", {"size": 1}),)
)
