"""Undo and redo: one move each, and each needs the right that the move needed."""

from tableside.core.errors import Conflict, Forbidden
from tableside.core.log import REDO, UNDO
from tableside.core.messages import listed, say
from tableside.core.snapshot import Position, Snapshot
from tableside.core.table import Actor, Decision


def undo(now: Snapshot, actor: Actor, is_host: bool) -> Decision:
    move = now.position
    if move.before is None:
        raise Conflict("nothing_to_undo", say("There is no move to take back."))
    _check_right(move, actor, is_host)
    return Decision(UNDO, announced=True)


def redo(now: Snapshot, actor: Actor, is_host: bool) -> Decision:
    if now.undone is None:
        raise Conflict("nothing_to_redo", say("There is no move to bring back."))
    move = now.undone.position
    _check_right(move, actor, is_host)
    return Decision(REDO, announced=True)


def _check_right(move: Position, actor: Actor, is_host: bool) -> None:
    if move.right.host and not is_host:
        raise Forbidden("host_only", say("Only the host can undo or redo a change of players."))
    if seats := move.right.seats:
        names = listed(player.name for player in move.roster.among(seats))
        actor.must_hold(
            seats, say("That move belongs to {name}. Nobody else can undo or redo it.", name=names)
        )
