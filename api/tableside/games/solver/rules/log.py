"""The log's data for SOLVER, and its sentences. Class and field names are part of the API."""

from dataclasses import asdict
from typing import Any, Self

from tableside.core import table
from tableside.core.history import Change, Context, LogData, by_type
from tableside.core.immutable import immutable
from tableside.core.messages import Message, Text, listed, say, say_count, sentences
from tableside.core.roster import Roster
from tableside.core.vault import Secret, SecretErased
from tableside.games.solver.rules import events
from tableside.games.solver.rules.challenge_marks import gives_the_rule_away
from tableside.games.solver.rules.match import (
    FEEDBACK_CARDS,
    MOST_HINTS,
    Difficulty,
    Feedback,
    Hint,
    Match,
    Outcome,
    RefereeKind,
    Track,
    counted_cards,
    deck_of,
)
from tableside.games.solver.rules.secret_rule import deck_to_judge

MatchChange = Change[Match]


@immutable
class PlayerPoints:
    player: str
    points: int


@immutable
class ShownOutcome:
    """An outcome as the log and the Session both show it."""

    result: str
    solver: str | None
    winners: tuple[str, ...]
    cards: int
    points: tuple[PlayerPoints, ...]
    rule_was_shown: bool
    hints: int

    @classmethod
    def of(cls, outcome: Outcome, roster: Roster) -> Self:
        points = tuple(PlayerPoints(one.id, outcome.points[one.id]) for one in roster.among(outcome.points))
        return cls(
            outcome.result,
            outcome.solver,
            outcome.winners,
            outcome.cards,
            points,
            outcome.rule_was_shown,
            outcome.hints,
        )


def how_it_ended(number: int, outcome: Outcome | ShownOutcome, solver: str | None) -> Message:
    hints = (
        say_count("{count} hint was taken.", "{count} hints were taken.", outcome.hints)
        if outcome.hints
        else None
    )
    if solver is None:
        if outcome.result == "void":
            return say("Round {number} is void.", number=number)
        return sentences(say("Round {number} ended unsolved.", number=number), hints)
    solved = say_count(
        "{name} solved round {number} after {count} card.",
        "{name} solved round {number} after {count} cards.",
        outcome.cards,
        name=solver,
        number=number,
    )
    return sentences(
        solved, hints, say("The rule had been shown before.") if outcome.rule_was_shown else None
    )


@immutable
class RoundMove(LogData):
    """`outcome` is set if the move ended its round, or changed how it ended."""

    round: int
    outcome: ShownOutcome | None
    reopened: bool

    @classmethod
    def of(cls, change: MatchChange) -> Self:
        return cls(*_ending(change))

    def sentence(self, context: Context) -> Text:
        if self.outcome:
            solver = self.outcome.solver and context.names[self.outcome.solver]
            return sentences(self.move(context), how_it_ended(self.round, self.outcome, solver))
        return sentences(self.move(context), say("The round goes on.") if self.reopened else None)

    def move(self, context: Context) -> Text | None:
        return None


def _ending(change: MatchChange) -> tuple[int, ShownOutcome | None, bool]:
    number = next(event.round for event in change.happened if isinstance(event, events.RoundEvent))
    set_to = [event.outcome for event in change.all(events.OutcomeSet)]
    outcome = set_to[-1] if set_to else None
    return number, ShownOutcome.of(outcome, change.after.roster) if outcome else None, set_to[-1:] == [None]


def effect_of_roster_change(change: MatchChange) -> LogData | None:
    return RoundMove.of(change) if change.all(events.OutcomeSet) else None


@immutable
class DeckChanged(LogData):
    copied_from = table.DeckChanged
    deck: str | None

    def sentence(self, context: Context) -> Text:
        if self.deck is None:
            return say("The next round is played without a deck in the app.")
        return say("The deck is now “{name}”.", name=context.decks[self.deck].title)


@immutable
class OpeningCard:
    card: str | None
    track: Track


@immutable
class RoundStarted(LogData):
    round: int
    master: str | None
    referee: RefereeKind
    difficulty: Difficulty | None
    deck: str | None
    dealt: bool
    opening: OpeningCard | None
    challenge: str | None

    @classmethod
    def of(cls, change: MatchChange) -> Self:
        started = change.first(events.RoundStarted)
        round = change.after.play.round(started.round)
        deck = deck_of(change.after, round)
        opening = next((OpeningCard(played.card, played.track) for played in round.cards), None)
        return cls(
            round.number,
            round.master,
            round.referee,
            round.difficulty,
            deck.id if deck else None,
            bool(round.deal),
            opening,
            round.challenge.code if round.challenge else None,
        )

    def sentence(self, context: Context) -> Text:
        if self.dealt:
            return say(
                "Round {number} began. The computer dealt, and turned up the opening card.", number=self.round
            )
        if self.master is None:
            return say("Round {number} began, with the computer as Master.", number=self.round)
        return say(
            "Round {number} began, with {name} as Master.", number=self.round, name=context.names[self.master]
        )


@immutable
class RuleWritten(LogData):
    round: int
    changed: bool
    after_opening: bool

    @classmethod
    def of(cls, change: MatchChange) -> Self | None:
        for fact in (one for one in change.happened if isinstance(one, Secret | SecretErased)):
            old = change.before.vault.within(fact.scope).get(fact.key)
            if old != change.after.vault.within(fact.scope).get(fact.key):
                round = next(one for one in reversed(change.after.play.rounds) if one.id == fact.scope)
                return cls(round.number, old is not None, bool(round.cards))
        return None

    def sentence(self, context: Context) -> Text:
        n = self.round
        if self.changed and self.after_opening:
            return say("The Master changed the rule of round {number}, after the opening card.", number=n)
        if self.after_opening:
            return say("The Master wrote down the rule of round {number}, after the opening card.", number=n)
        if self.changed:
            return say("The Master changed the rule of round {number}.", number=n)
        return say("The Master wrote down the rule of round {number}.", number=n)


@immutable
class HintGiven(LogData):
    round: int
    number: int
    deck: str
    hint: Hint

    @classmethod
    def of(cls, change: MatchChange) -> Self:
        given = change.first(events.HintGiven)
        round = change.after.play.round(given.round)
        return cls(round.number, len(round.hints), deck_to_judge(change.after, round).id, given.hint)

    def sentence(self, context: Context) -> Text:
        hint = context.wording(context.decks[self.deck], asdict(self.hint))
        return say("Hint {number} of {most}: {hint}", number=self.number, most=MOST_HINTS, hint=hint)


@immutable
class _CardMove(RoundMove):
    position: int
    player: str | None
    card: str | None
    label: str | None
    track: Track


def _card(change: MatchChange) -> tuple[Any, ...]:
    placed = change.first(events.CardPlaced)
    played = placed.played
    return *_ending(change), placed.position, played.player, played.card, played.label, played.track


@immutable
class CardPlayed(_CardMove):
    dealt: bool
    drawn_by: str | None

    @classmethod
    def of(cls, change: MatchChange) -> Self:
        before = change.before.play.round(change.first(events.CardPlaced).round)
        drawn_by = before.turn.player if before.phase == "acting" else None
        values: tuple[Any, ...] = (*_card(change), before.deal is not None, drawn_by)
        return cls(*values)

    def move(self, context: Context) -> Text:
        drew = say("{name} drew a card.", name=context.names[self.drawn_by]) if self.drawn_by else None
        return sentences(drew, self._placed(context))

    def _placed(self, context: Context) -> Text:
        if self.player is None:
            if self.track == "main":
                return say("The opening card went to the main track.")
            return say("The opening card went to the error track.")
        number, name = counted_cards(context.setup, self.position), context.names[self.player]
        if self.dealt and self.track == "main":
            return say("Card {number} went to the main track.", number=number)
        if self.dealt:
            return say("Card {number} went to the error track.", number=number)
        if self.track == "main":
            return say("Card {number}, from {name}, went to the main track.", number=number, name=name)
        return say("Card {number}, from {name}, went to the error track.", number=number, name=name)


@immutable
class MovedCard:
    position: int
    track: Track


@immutable
class CardCorrected(_CardMove):
    old_card: str | None
    moved: tuple[MovedCard, ...]

    @classmethod
    def of(cls, change: MatchChange) -> Self:
        placed = change.all(events.CardPlaced)
        before = change.before.play.round(placed[0].round)
        moved = tuple(
            MovedCard(one.position, one.played.track)
            for one in placed
            if one.played.track != before.card(one.position).track
        )
        values: tuple[Any, ...] = (*_card(change), before.card(placed[0].position).card, moved)
        return cls(*values)

    def move(self, context: Context) -> Text:
        said = []
        if all(one.position != self.position for one in self.moved):
            number = counted_cards(context.setup, self.position)
            if self.old_card in (None, self.card):
                said.append(say("Card {number} was named.", number=number))
            else:
                said.append(say("Card {number} was corrected.", number=number))
        for one in self.moved:
            number = counted_cards(context.setup, one.position)
            if one.track == "main":
                said.append(say("Card {number} moved to the main track.", number=number))
            else:
                said.append(say("Card {number} moved to the error track.", number=number))
        return say("Round {number}: {news}", number=self.round, news=sentences(*said))


@immutable
class _TurnAction(RoundMove):
    player: str
    hand: int

    @classmethod
    def of(cls, change: MatchChange) -> Self:
        investigator = change.all(events.InvestigatorChanged)[-1].investigator
        return cls(*_ending(change), investigator.player, investigator.hand)


@immutable
class CardDrawn(_TurnAction):
    def move(self, context: Context) -> Text:
        return say("{name} drew a card.", name=context.names[self.player])


@immutable
class HandSwapped(_TurnAction):
    def move(self, context: Context) -> Text:
        name = context.names[self.player]
        return say_count(
            "{name} swapped {count} card.", "{name} swapped {count} cards.", self.hand, name=name
        )


@immutable
class TurnPassed(_TurnAction):
    def move(self, context: Context) -> Text:
        return say("{name} passed.", name=context.names[self.player])


@immutable
class _GuessMove(RoundMove):
    guess: str
    player: str
    after_card: int
    text: str | None
    feedback: Feedback | None
    old_feedback: Feedback | None

    @classmethod
    def of(cls, change: MatchChange) -> Self:
        recorded = change.first(events.GuessRecorded)
        new, round = recorded.guess, change.before.play.round(recorded.round)
        old = next((guess.feedback for guess in round.guesses if guess.id == new.id), None)
        text = None if gives_the_rule_away(change.before, round, new) else new.text
        return cls(*_ending(change), new.id, new.player, new.after_card, text, new.feedback, old)

    def values(self, context: Context) -> dict[str, object]:
        card = FEEDBACK_CARDS[self.feedback] if self.feedback else ""
        return {
            "name": context.names[self.player],
            "number": counted_cards(context.setup, self.after_card),
            # It ends each sentence, and "Solver!" brings its own stop.
            "feedback": card if card.endswith("!") else f"{card}.",
        }


@immutable
class GuessMade(_GuessMove):
    def move(self, context: Context) -> Text:
        if self.feedback is None:
            return say("{name} guessed, and waits for the Master.", **self.values(context))
        return say("{name} guessed, and got {feedback}", **self.values(context))


@immutable
class FeedbackGiven(_GuessMove):
    def move(self, context: Context) -> Text:
        return say("{name}'s guess after card {number} got {feedback}", **self.values(context))


@immutable
class GuessCorrected(_GuessMove):
    def move(self, context: Context) -> Text:
        if self.feedback in (None, self.old_feedback):
            return say("{name}'s guess after card {number} was written down.", **self.values(context))
        news = say("{name}'s guess after card {number} was corrected to {feedback}", **self.values(context))
        return say("Round {number}: {news}", number=self.round, news=news)


@immutable
class RoundConceded(RoundMove):
    def move(self, context: Context) -> Text:
        return say("The table gave up.")


@immutable
class ChallengeClosed(RoundMove):
    def move(self, context: Context) -> Text:
        return say(
            "The challenge was closed, and the rule of round {number} was revealed.", number=self.round
        )


@immutable
class RoundVoided(RoundMove):
    def sentence(self, context: Context) -> Text:
        return say("Round {number} was declared void.", number=self.round)


@immutable
class RuleRevealed(RoundMove):
    def move(self, context: Context) -> Text:
        return say("The rule of round {number} was revealed.", number=self.round)


@immutable
class PointsEntered(RoundMove):
    def sentence(self, context: Context) -> Text:
        points = self.outcome.points if self.outcome else ()
        given = listed(f"{context.names[one.player]} {one.points}" for one in points)
        return say("Points for round {number}: {points}.", number=self.round, points=given)


LOG = by_type(
    *(DeckChanged, HintGiven, ChallengeClosed),
    *(RoundStarted, RuleWritten, CardPlayed, CardCorrected, CardDrawn, HandSwapped, TurnPassed),
    *(GuessMade, FeedbackGiven, GuessCorrected, RoundConceded, RoundVoided, RuleRevealed, PointsEntered),
)
