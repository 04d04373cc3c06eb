"""No write opens a secret to another phone unless someone has said yes to that.

Every write passes through `keeping_secrets`, so this holds for undo, team changes and any game's own moves.
"""

from collections.abc import Iterable
from dataclasses import replace

from tableside.core.errors import Conflict
from tableside.core.log import Entry
from tableside.core.messages import Message, listed, say
from tableside.core.seating import NOWHERE, SeatGiven, SecretOpened
from tableside.core.snapshot import LiveSecret, Snapshot, advance
from tableside.core.table import Decision


def with_consent(now: Snapshot, decision: Decision, device: str | None, agreed: bool) -> Decision:
    """Records the caller's yes to what this opens to the device. Without a yes, raises the question."""
    after = advance(
        now, Entry(now.revision + 1, now.updated_at, decision.type, decision.events, decision.facts)
    )
    opened = [secret for reader, secret in _newly_read(now, after) if reader == device]
    if not (device and opened):
        return decision
    if not agreed:
        raise _question(now, device, opened)
    return replace(decision, facts=(*decision.facts, *(SecretOpened(device, one.about) for one in opened)))


def keeping_secrets(now: Snapshot, entry: Entry) -> tuple[Entry, Snapshot]:
    """The entry to store, and where it leads.

    A side that loses its last claim would go back to the first phone. If it has secrets, its seats fall
    vacant instead. Any other opening that nobody agreed to is refused.
    """
    after = advance(now, entry)
    vacant: dict[str, SeatGiven] = {}
    for device, secret in _newly_read(now, after):
        if SecretOpened(device, secret.about) in entry.facts:
            continue
        if device in map(after.seating.claimant, secret.seats):
            raise _question(now, device, [secret])
        unclaimed = sorted(secret.seats - after.seating.claims.keys())
        vacant |= {seat: SeatGiven(seat, NOWHERE, waiting=True) for seat in unclaimed}
    if not vacant:
        return entry, after
    entry = replace(entry, facts=(*entry.facts, *vacant.values()))
    return entry, advance(now, entry)


def secret_names(now: Snapshot, secrets: Iterable[LiveSecret]) -> Message:
    return listed(now.context.secret_name(about) for about in dict.fromkeys(one.about for one in secrets))


def _newly_read(now: Snapshot, after: Snapshot) -> list[tuple[str, LiveSecret]]:
    return [
        (device, secret)
        for key, secret in after.secrets.items()
        if key in now.secrets
        for device in sorted(secret.readers - now.secrets[key].readers)
    ]


def _question(now: Snapshot, device: str, secrets: list[LiveSecret]) -> Conflict:
    phone, names = now.seating.device_name(device), secret_names(now, secrets)
    return Conflict(
        "opens_a_secret",
        say(
            "{phone} would be able to read {secrets}, and the table would be told.",
            phone=phone,
            secrets=names,
        ),
    )
