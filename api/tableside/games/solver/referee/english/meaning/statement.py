"""What one clause of a rule says."""

from dataclasses import dataclass, field

from tableside.games.solver.referee.english.meaning.scope import Subject
from tableside.games.solver.referee.english.tokens.token import Token
from tableside.games.solver.referee.logic import formula as f


@dataclass(frozen=True)
class Statement:
    """One of these kinds:

    test       `test` must hold; `bare` if it only names kinds of card, `bans` if only to bar them
    ruling     `test` must hold if `condition` does; `may` if it only says what is allowed then,
               `bare` if it has no verb, `bans` if its verb is negative
    permit     a card is fine if `condition` holds; `always` if whatever else the rule says
    otherwise  `test` must hold if no condition before it does; with no test, more rulings follow
    later      like otherwise, or like a test if it follows the start
    start      `test` decides the first card; any card will do while `condition` holds, if there is one
    reverse    the ruling before it also holds the other way round
    """

    kind: str
    test: f.Formula | None = None
    condition: f.Formula = f.TRUE
    may: bool = False
    always: bool = False
    bare: bool = False
    bans: bool = False
    but: bool = False  # It follows "but" or "however".
    absolute: bool = field(default=False, compare=False)  # It says "always" or "never".
    only: bool = False  # Its condition and test come the other way round, from "only if".
    excepted: f.Formula = field(default=f.FALSE, compare=False)  # The cards that a permit leaves out.
    start: int = field(default=0, compare=False)
    unaimed: tuple[Token, ...] = field(default=(), compare=False)
    terse: Token | None = field(default=None, compare=False)  # A condition of one word.
    freed: tuple[Token, ...] = field(default=(), compare=False)  # The attributes in "any suit".
    about: Subject | None = field(default=None, compare=False)
