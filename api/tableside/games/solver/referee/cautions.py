"""Tells a Master when a rule would make a poor round."""

from contextlib import suppress
from random import Random

import numpy as np

from tableside.core.deck import Deck
from tableside.core.messages import Text, listed, say
from tableside.games.solver.referee.logic import formula as f
from tableside.games.solver.referee.logic.budget import WORK_CAP, Budget, Stop, TooComplex, never
from tableside.games.solver.referee.logic.judge import Judge
from tableside.games.solver.referee.logic.search import Search, Supply
from tableside.games.solver.referee.rule import Rule

_WALKS = 24
_MOST, _FEW = 0.85, 0.1
_RUN_DRY = 10  # A main track is rarely much longer than this.
_SHOWN = 5


def rule_warnings(rule: Rule, stop: Stop = never) -> list[Text]:
    """Says what it could find out before the budget ran out."""
    warnings: list[Text] = []
    budget = Budget(stop, WORK_CAP // 3)
    with suppress(TooComplex):
        share, length = simulate(rule.judge, budget)
        percent = round(100 * share)
        if share > _MOST:
            warnings.append(
                say(
                    "This rule accepts almost everything (about {percent}% of cards), so it is hard to find.",
                    percent=percent,
                )
            )
        elif share < _FEW:
            warnings.append(
                say("This rule accepts almost nothing (about {percent}% of cards).", percent=percent)
            )
        track = dead_end(rule.judge, budget)
        if track:
            warnings.append(say("Dead end: no card can follow {cards}.", cards=_end_of(track, rule.deck)))
        elif track is not None:
            warnings.append(say("Dead end: no card can start."))
        elif length < min(_RUN_DRY, rule.judge.cards // 5):
            warnings.append(
                say(
                    "Dead end: the deck runs out of cards that fit after about {number}.",
                    number=round(length),
                )
            )
    return warnings


def _end_of(track: list[int], deck: Deck) -> Text:
    cut, cards = ["…"] * (len(track) > _SHOWN), [deck.cards[card] for card in track[-_SHOWN:]]
    return listed([*cut, *map(deck.card_name, cards)])


def dead_end(judge: Judge, budget: Budget) -> list[int] | None:
    """A shortest main track that no card in the deck could follow."""
    search = Search([judge])
    for batch in search.batches(Supply.ENDLESS, budget):
        stuck = ~batch.accepted.any(axis=1)
        if stuck.any() and batch.tracks.shape[1] < f.HORIZON:
            track: list[int] = batch.tracks[stuck.argmax()].tolist()
            return search.laid(track) or track
    return None


def simulate(judge: Judge, budget: Budget) -> tuple[float, float]:
    """Lays seeded tracks. Gives the share of the deck accepted after the opening, and the mean length."""
    random = Random(0)
    tracks = np.empty((_WALKS, 0), dtype=np.int16)
    unplayed = np.ones((_WALKS, judge.cards), dtype=bool)
    accepted = tried = laid = 0  # Whole numbers, so that every platform rounds alike.
    while len(tracks) and tracks.shape[1] < _RUN_DRY + 2:
        budget.spend(judge.work(tracks) if tracks.shape[1] else 0)
        verdicts = judge.verdicts(tracks, np.arange(judge.cards))
        if tracks.shape[1]:
            accepted, tried = accepted + int(verdicts.sum()), tried + verdicts.size
        choices = verdicts & unplayed
        nth = [int(random.random() * count) for count in choices.sum(axis=1).tolist()]
        cards = (choices.cumsum(axis=1) > np.array(nth)[:, None]).argmax(axis=1)
        unplayed[np.arange(len(cards)), cards] = False
        alive = choices.any(axis=1)
        tracks = np.column_stack([tracks, cards]).astype(np.int16)[alive]
        unplayed = unplayed[alive]
        laid += len(tracks)
    return accepted / max(tried, 1), laid / _WALKS
