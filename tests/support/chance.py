"""Chance that can be played again."""

import random
import secrets
from types import SimpleNamespace


def seeded_secrets(seed):
    """Stands in for the `secrets` module, from which the server draws ids, deals and the computer's rules."""
    seeded = random.Random(seed)
    return SimpleNamespace(
        token_hex=lambda size: seeded.randbytes(size).hex(),
        choice=seeded.choice,
        randbits=seeded.getrandbits,
        compare_digest=secrets.compare_digest,
    )
