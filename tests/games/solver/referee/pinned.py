"""What texts are known to mean, as fingerprints of their verdicts. Games hold such texts, so these last.

`python -m tests.games.solver.referee.pinned` pins today's outcomes. Check every line that it changes.
"""

import json
from functools import cache
from hashlib import sha256
from pathlib import Path

import numpy as np

from tableside.core.errors import Malformed
from tableside.games.solver.referee import read_rule
from tests.games.solver.referee import odd_decks, worded_decks

FOLDER = Path(__file__).parent / "wordings" / "pinned"
DECKS = {deck.id: deck for deck in (*odd_decks.ALL, *worded_decks.ALL)}
REFUSED = "refused"


def pins(name):
    """Each deck's id and text, with its outcome."""
    rows = map(json.loads, (FOLDER / f"{name}.jsonl").read_text(encoding="utf-8").splitlines())
    return {(deck, text): found for found, deck, text in rows}


def write_pins(name, keys):
    rows = (json.dumps([outcome(read(*key)), *key], ensure_ascii=False) + "\n" for key in keys)
    (FOLDER / f"{name}.jsonl").write_text("".join(rows), encoding="utf-8")


def read(deck_id, text):
    try:
        return read_rule(DECKS[deck_id], text)
    except Malformed:
        return None


def outcome(rule):
    if rule is None:
        return REFUSED
    cards = len(rule.deck.cards)
    verdicts = (rule.judge.verdicts(tracks, np.arange(cards)) for tracks in _tracks(cards))
    return sha256(b"".join(np.packbits(one).tobytes() for one in verdicts)).hexdigest()[:7]


@cache
def _tracks(cards):
    """The empty track, every opening, and longer ones. Half of those are of few cards, and so repeat them."""
    random = np.random.RandomState(0)  # NumPy promises never to change this generator.
    found = [np.empty((1, 0)), np.arange(cards)[:, None]]
    for length in (2, 3, 4, 5, 6, 7, 11, 20):
        few = np.take_along_axis(random.randint(cards, size=(40, 3)), random.randint(3, size=(40, length)), 1)
        found.append(np.vstack([random.randint(cards, size=(40, length)), few]))
    return [tracks.astype(np.int16) for tracks in found]


if __name__ == "__main__":
    for path in FOLDER.glob("*.jsonl"):
        write_pins(path.stem, list(pins(path.stem)))
