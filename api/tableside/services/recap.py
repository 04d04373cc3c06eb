"""A round checked against its rule: for the Master while it is secret, and for all after the reveal."""

from tableside.core.deck import Deck
from tableside.core.errors import Malformed, Ruling
from tableside.core.messages import say, sentences
from tableside.core.phrasing import listed
from tableside.core.table import Json
from tableside.games.solver.guesses import plays_to_compare_from
from tableside.games.solver.match import Guess, MatchTable, Round, counted_cards
from tableside.games.solver.tracks import main_track, plays_so_far
from tableside.services.refereeing import Referee


def explain_rule(table: MatchTable, number: int, rule: str | None) -> Json:
    """For the Master's eyes: how the app reads the rule, and what is wrong with it."""
    unread: Json = {"rule": rule, "reading": None, "warnings": [], "misplaced": []}
    if rule is None or table.deck is None:
        return unread
    referee = Referee()
    try:
        read = referee.reading(table.deck, rule)
    except Malformed:
        return unread
    misplaced = _misplaced(referee, table.deck, rule, table.play.round(number))
    numbers = [counted_cards(table.setup, position) for position in misplaced]
    against = [f"By this rule, these cards lie on the wrong track: {listed(numbers)}."] if misplaced else []
    return {
        "rule": rule,
        "reading": read["reading"],
        "warnings": [*read["warnings"], *against],
        "misplaced": misplaced,
    }


def recap(table: MatchTable, number: int) -> Json:
    round, deck, referee = table.play.round(number), table.deck, Referee()
    rule = round.revealed
    if rule is None:
        raise Ruling("H18", "wrong_phase", "The recap waits until a written rule has been revealed.")
    empty: Json = {"rule": rule, "reading": None, "misplaced": [], "candidates": [], "guesses": []}
    if deck is None:
        return {**empty, "note": "This game has no deck, so the app cannot check the cards."}
    try:
        reading = referee.read(deck, rule).reading
    except Malformed as unread:
        return {**empty, "note": sentences(say("The app cannot read this rule."), unread.detail)}
    plays, notes = plays_so_far(round.cards), []
    if len(plays) < len(round.cards):
        notes.append(
            f"Card {counted_cards(table.setup, len(plays) + 1)} was not named, so the check ends there."
        )
    guesses = [_guess_recap(referee, table, deck, round, rule, guess) for guess in round.guesses]
    try:
        candidates = referee.candidates(deck, plays)
    except Malformed:
        candidates = []
        notes.append("There was no time left to count the candidate rules.")
    return {
        "rule": rule,
        "reading": reading,
        "note": " ".join(notes) or None,
        "misplaced": _misplaced(referee, deck, rule, round),
        "candidates": candidates,
        "guesses": guesses,
    }


def _guess_recap(
    referee: Referee, table: MatchTable, deck: Deck, round: Round, rule: str, guess: Guess
) -> Json:
    found: Json = {"id": guess.id, "reading": None, "note": None, "counterexample": None}
    if guess.text is None:
        return {**found, "note": "This guess was not written down."}
    try:
        found["reading"] = referee.read(deck, guess.text).reading
        plays = plays_to_compare_from(table, round, guess)
        example = referee.comparison(deck, rule, guess.text, plays)["counterexample"]
    except Malformed as unjudged:
        return {**found, "note": unjudged.detail}
    if example is None and guess.feedback != "solver":
        found["note"] = "This guess works the same way as the rule."
    return {**found, "counterexample": example}


def _misplaced(referee: Referee, deck: Deck, rule: str, round: Round) -> list[int]:
    return [
        position
        for position, (card, track) in enumerate(plays_so_far(round.cards), start=1)
        if referee.accepts(deck, rule, main_track(round.cards[: position - 1]), card) != (track == "main")
    ]
