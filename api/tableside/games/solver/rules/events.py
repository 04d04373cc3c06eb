"""The events of a match, and how each changes its state. Class and field names are the stored format."""

from functools import reduce

from tableside.core.immutable import immutable
from tableside.core.table import DeckChanged
from tableside.games.solver.rules.match import (
    Deal,
    Difficulty,
    EnteredChallenge,
    Formula,
    Guess,
    Hint,
    Investigator,
    Match,
    Outcome,
    Played,
    RefereeKind,
    Round,
    Tally,
    Turn,
    WrittenRule,
)


@immutable
class RoundStarted:
    round: int
    id: str
    master: str | None
    referee: RefereeKind
    difficulty: Difficulty | None
    investigators: tuple[Investigator, ...]
    challenge: EnteredChallenge | None = None


@immutable
class CardPlaced:
    """A new card, or the correction of one."""

    round: int
    position: int
    played: Played


@immutable
class GuessRecorded:
    """A new guess, or the correction of one."""

    round: int
    guess: Guess


@immutable
class InvestigatorChanged:
    round: int
    investigator: Investigator


@immutable
class TurnPassed:
    round: int
    turn: Turn


@immutable
class RoundConceded:
    round: int


@immutable
class OutcomeSet:
    """None reopens the round."""

    round: int
    outcome: Outcome | None


@immutable
class RuleRevealed:
    round: int
    rule: str
    formula: Formula | None = None
    read_back: bool = False


@immutable
class HandDealt:
    """The hand of a dealt round, after each change to it."""

    round: int
    deal: Deal


@immutable
class HintGiven:
    round: int
    hint: Hint


RoundEvent = (
    CardPlaced
    | GuessRecorded
    | InvestigatorChanged
    | TurnPassed
    | RoundConceded
    | OutcomeSet
    | RuleRevealed
    | HandDealt
    | HintGiven
)
Event = DeckChanged | RoundStarted | RoundEvent


def evolve(match: Match, event: Event) -> Match:
    if isinstance(event, DeckChanged):
        latest = match.in_play._replace(deck_change=event) if match.in_play else match.latest
        return Match(match.earlier, match.earlier_tally, latest, event)
    if isinstance(event, RoundStarted):
        opening = Turn("opening")
        new = Round(
            event.id,
            event.round,
            event.master,
            event.referee,
            event.difficulty,
            event.investigators,
            opening,
            match.deck_change,
            event.challenge,
        )
        return Match(match.rounds, match.tally, new, match.deck_change)
    changed = evolve_round(match.round(event.round), event)
    if event.round > len(match.earlier):
        return Match(match.earlier, match.earlier_tally, changed, match.deck_change)
    earlier = tuple(changed if old.number == event.round else old for old in match.earlier)
    tally = reduce(Tally.plus, earlier, Tally()) if isinstance(event, OutcomeSet) else match.earlier_tally
    revealed = event.round if isinstance(event, RuleRevealed) else None
    return Match(earlier, tally, match.latest, match.deck_change, revealed)


def evolve_round(round: Round, event: RoundEvent) -> Round:
    match event:
        case CardPlaced(position=position):
            return round._replace(cards=(*round.cards[: position - 1], event.played, *round.cards[position:]))
        case GuessRecorded(guess=guess):
            by_id = {old.id: old for old in round.guesses} | {guess.id: guess}
            return round._replace(guesses=tuple(by_id.values()))
        case InvestigatorChanged(investigator=new):
            everyone = [new if old.player == new.player else old for old in round.investigators]
            return round._replace(investigators=tuple(everyone))
        case TurnPassed():
            return round._replace(turn=event.turn)
        case HandDealt():
            return round._replace(deal=event.deal)
        case HintGiven():
            return round._replace(hints=(*round.hints, event.hint))
        case RoundConceded():
            return round._replace(conceded=True)
        case OutcomeSet():
            if event.outcome is None:
                return round._replace(outcome=None, revealed=None)
            scored = event.outcome if event.outcome.points else round.last_scored
            return round._replace(outcome=event.outcome, last_scored=scored)
        case RuleRevealed():
            return round._replace(revealed=WrittenRule(event.rule, event.formula, event.read_back))
