"""Undo and redo: one move each, and each needs the right that the move needed."""

from tableside.core.errors import Conflict, Forbidden
from tableside.core.log import REDO, UNDO
from tableside.core.phrasing import listed
from tableside.core.snapshot import Position, Snapshot
from tableside.core.table import Actor, Decision


def undo(now: Snapshot, actor: Actor, is_host: bool) -> Decision:
    move = now.position
    if move.before is None:
        raise Conflict("nothing_to_undo", "There is no move to take back.")
    _check_right(move, actor, is_host)
    seen = " What it showed has been seen." if move.left_a_mark else ""
    return Decision(UNDO, f"Took back: {move.text}{seen}", announced=True)


def redo(now: Snapshot, actor: Actor, is_host: bool) -> Decision:
    if now.undone is None:
        raise Conflict("nothing_to_redo", "There is no move to bring back.")
    move = now.undone.position
    _check_right(move, actor, is_host)
    return Decision(REDO, f"Brought back: {move.text}", announced=True)


def _check_right(move: Position, actor: Actor, is_host: bool) -> None:
    if move.right.host and not is_host:
        raise Forbidden("host_only", "Only the host can undo or redo a change of players.")
    if seats := move.right.seats:
        names = listed(player.name for player in move.roster.among(seats))
        actor.must_hold(seats, f"That move belongs to {names}. Nobody else can undo or redo it.")
