"""Splits the short wordings in half by a hash. Templates are written without sight of the held-out half."""

from hashlib import sha256

from tests.games.solver.referee.wordings import earlier_cards, last_card, this_card, whole_track

CASES = [case for module in (this_card, last_card, earlier_cards, whole_track) for case in module.CASES]
SHORT = 15


def half(wording):
    if len(wording.split()) > SHORT:
        return "long"
    return "held out" if sha256(wording.encode()).digest()[0] % 2 else "seen"


def wordings(name):
    return [(case, wording) for case in CASES for wording in case.wordings if half(wording) == name]
