"""The state of a match: its rounds, one for each secret rule."""

from collections.abc import Mapping
from dataclasses import field, replace
from typing import Any, Literal, NamedTuple

from tableside.core.deck import Deck
from tableside.core.errors import NotFound
from tableside.core.immutable import immutable
from tableside.core.messages import say
from tableside.core.table import DeckChanged, Setup, Table

Track = Literal["main", "error"]
Feedback = Literal["none", "one", "two_plus", "solver"]
RefereeKind = Literal["master", "assisted", "computer"]
Difficulty = Literal["easy", "medium", "hard"]

HAND = 8
CARD_LIMIT = 25
MOST_HINTS = 3
FEEDBACK_CARDS: Mapping[Feedback, str] = {"none": "0", "one": "1", "two_plus": "2+", "solver": "Solver!"}


Formula = Mapping[str, Any]


@immutable
class WrittenRule:
    """A rule or a guess. The app judges by the formula alone, which is None if the text was never read.

    `read_back`: nobody typed the text, which only says the formula in English.
    """

    text: str
    formula: Formula | None = None
    read_back: bool = False


@immutable
class Played:
    """A card on a track. `overruled` (by the Master) hints at the rule and is never shown."""

    track: Track
    card: str | None
    label: str | None
    player: str | None
    overruled: bool = False
    corrected: bool = False


@immutable
class Guess:
    id: str
    player: str
    after_card: int
    text: str | None
    feedback: Feedback | None
    by_master: bool = False
    rule_was_shown: bool = False
    formula: Formula | None = None
    read_back: bool = False

    @property
    def written(self) -> WrittenRule | None:
        return None if self.text is None else WrittenRule(self.text, self.formula, self.read_back)

    def saying(self, rule: WrittenRule | None) -> "Guess":
        if rule is None:
            return replace(self, text=None, formula=None, read_back=False)
        return replace(self, text=rule.text, formula=rule.formula, read_back=rule.read_back)


@immutable
class Investigator:
    player: str
    hand: int
    swapped: bool = False
    passed_empty_handed: bool = False
    final_used: bool = False
    found_pile_empty: bool = False
    """They passed for want of a card to draw, and nobody has drawn since."""


@immutable
class Deal:
    """The cards that the player of a dealt round has seen.

    `bottom` holds those that went back under the pile, and `draws` counts both draws and swaps.
    """

    hand: tuple[str, ...]
    bottom: tuple[str, ...] = ()
    draws: int = 0


@immutable
class Hint:
    """Something true of the computer's rule. Each kind uses only some of the fields."""

    kind: Literal["looks_at", "attributes", "part", "examples"]
    places: tuple[str, ...] = ()
    names: tuple[str, ...] = ()
    formula: Formula | None = None
    of: int | None = None
    after: tuple[str, ...] = ()
    accepted: tuple[str, ...] = ()
    refused: tuple[str, ...] = ()


@immutable
class Turn:
    """Where play stands, or would stand if the round had not ended. `spent`: no final guess is left."""

    phase: Literal["opening", "playing", "acting", "final_guesses", "spent"]
    player: str | None = None
    must_draw: bool = False


@immutable
class Outcome:
    result: Literal["solved", "unsolved", "void"]
    solver: str | None
    winners: tuple[str, ...]
    cards: int
    points: Mapping[str, int]
    rule_was_shown: bool = False
    hints: int = 0

    def ends_like(self, other: "Outcome") -> bool:
        return (self.result, self.solver, self.cards) == (other.result, other.solver, other.cards)


@immutable
class EnteredChallenge:
    """Only a daily puzzle has a `date`."""

    code: str
    date: str | None


class Round(NamedTuple):
    """Each event makes a new one, and a tuple is several times quicker to copy than a dataclass."""

    id: str
    number: int
    master: str | None
    referee: RefereeKind
    difficulty: Difficulty | None
    investigators: tuple[Investigator, ...]
    turn: Turn
    deck_change: DeckChanged | None = None
    """The change that gave the round its deck. None for the deck that the game was set up with."""
    challenge: EnteredChallenge | None = None
    deal: Deal | None = None
    hints: tuple[Hint, ...] = ()
    cards: tuple[Played, ...] = ()
    guesses: tuple[Guess, ...] = ()
    conceded: bool = False
    outcome: Outcome | None = None
    revealed: WrittenRule | None = None
    last_scored: Outcome | None = None
    """The latest outcome that had points. If a correction is taken back, those points count again."""

    @property
    def waiting_guess(self) -> Guess | None:
        return self.guesses[-1] if self.guesses and self.guesses[-1].feedback is None else None

    @property
    def winning_guess(self) -> Guess | None:
        return next((guess for guess in self.guesses if guess.feedback == "solver"), None)

    @property
    def phase(self) -> str:
        if self.outcome:
            return "over"
        return "awaiting_master" if self.waiting_guess else self.turn.phase

    @property
    def void(self) -> bool:
        return self.outcome is not None and self.outcome.result == "void"

    @property
    def master_seats(self) -> tuple[str, ...]:
        return (self.master,) if self.master else ()

    @property
    def to_move(self) -> Investigator:
        return self.investigator(self.turn.player)

    def investigator(self, player: str | None) -> Investigator:
        for investigator in self.investigators:
            if investigator.player == player:
                return investigator
        raise LookupError(player)

    def card(self, position: int) -> Played:
        if not 1 <= position <= len(self.cards):
            raise NotFound(
                "card_not_found",
                say("Round {number} has no card {position}.", number=self.number, position=position),
            )
        return self.cards[position - 1]

    def guess(self, guess_id: str) -> Guess:
        for guess in self.guesses:
            if guess.id == guess_id:
                return guess
        raise NotFound("guess_not_found", say("Round {number} has no such guess.", number=self.number))


@immutable
class Tally:
    """Sums over finished rounds, by player. A void round scores nothing and uses no Master's turn (H16)."""

    rounds: int = 0
    points: Mapping[str, int] = field(default_factory=dict)
    wins: Mapping[str, int] = field(default_factory=dict)
    turns_as_master: Mapping[str, int] = field(default_factory=dict)

    def plus(self, round: Round | None) -> "Tally":
        if round is None or round.outcome is None or round.void:
            return self
        return Tally(
            self.rounds + 1,
            _added(self.points, round.outcome.points),
            _added(self.wins, dict.fromkeys(round.outcome.winners, 1)),
            _added(self.turns_as_master, dict.fromkeys(round.master_seats, 1)),
        )


def _added(sums: Mapping[str, int], more: Mapping[str, int]) -> Mapping[str, int]:
    return {**sums, **{player: sums.get(player, 0) + amount for player, amount in more.items()}}


@immutable
class Match:
    """The latest round is kept apart from the earlier ones and their sums, so a move never walks them."""

    earlier: tuple[Round, ...] = ()
    earlier_tally: Tally = field(default_factory=Tally)
    latest: Round | None = None
    deck_change: DeckChanged | None = None
    just_revealed: int | None = None
    """The number of an earlier round, from the move that reveals its rule until the next move."""

    @property
    def tally(self) -> Tally:
        return self.earlier_tally.plus(self.latest)

    @property
    def rounds(self) -> tuple[Round, ...]:
        return (*self.earlier, self.latest) if self.latest else ()

    @property
    def in_play(self) -> Round | None:
        return self.latest if self.latest and not self.latest.outcome else None

    def round(self, number: int) -> Round:
        if self.latest and number == self.latest.number:
            return self.latest
        if not 1 <= number <= len(self.earlier):
            raise NotFound("round_not_found", say("This game has no round {number}.", number=number))
        return self.earlier[number - 1]


MatchTable = Table[Match]


def deck_of(table: MatchTable, round: Round) -> Deck | None:
    """A round keeps its deck when a later round gets another."""
    id = round.deck_change.deck if round.deck_change else table.setup.deck
    return None if id is None else table.decks[id]


def counted_cards(setup: Setup, laid: int) -> int:
    """H8: both tracks count, and so does the opening card unless the table set otherwise.

    A card is known by this count too, so an opening card that does not count is card 0.
    """
    return laid if setup.house_rules["opening_card_counts"] else max(laid - 1, 0)
