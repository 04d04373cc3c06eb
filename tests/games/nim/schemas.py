"""What Nim adds to the API's schemas."""

from tableside_schemas.contract import GameContract
from tableside_schemas.fields import Body, Lenient, integer, string
from tableside_schemas.sessions import HouseRules, Session


class Take(Body):
    stones = integer(span=(1, 3))


class StonesTakenData(Lenient):
    player = string()
    stones = integer()


class InSession(Lenient):
    stones_left = integer(null=True)


class InHouseRules(Lenient):
    heap = integer(span=(5, 7), required=False)


CONTRACT = GameContract(
    id="nim",
    modes=("last_wins",),
    prompts=("take", "heap_empty"),
    action_kinds=("take",),
    log={"stones_taken": StonesTakenData},
    members={Session: InSession, HouseRules: InHouseRules},
    codes={409: {"too_few_stones": "Nim: the heap has fewer stones."}},
)
