"""Nim's one route."""

from tableside.games.nim.rules import take
from tableside.games.nim.schemas import Take

from tableside.sessions.services.access import Access
from tableside.web.routing import SESSION, Blueprint, access, move, refusals
from tableside_schemas.sessions import Session

blueprint = Blueprint("nim", "Nim: the last stone wins.", game="nim")


@blueprint.post(f"{SESSION}/takes", endpoint="takeStones")
@access(Access.TABLE)
@move
@refusals("too_few_stones")
@blueprint.arguments(Take)
@blueprint.response(201, Session)
def take_stones(call, stones):
    """Take stones from the heap"""
    return call.play(take, stones)
