"""A round checked against its rule: for the Master while it is secret, and for all after the reveal."""

from typing import TYPE_CHECKING

from tableside.core.deck import Deck
from tableside.core.errors import Malformed, Ruling
from tableside.core.messages import listed, say, sentences
from tableside.core.table import Json
from tableside.games.solver.guesses import plays_to_compare_from
from tableside.games.solver.match import Guess, MatchTable, Round, WrittenRule, counted_cards
from tableside.games.solver.tracks import main_track, plays_so_far
from tableside.services.refereeing import Referee

if TYPE_CHECKING:
    from tableside.referee import Rule


def explain_rule(referee: Referee, table: MatchTable, number: int, written: WrittenRule | None) -> Json:
    """For the Master's eyes: how the app reads the rule, and what is wrong with it."""
    unread: Json = {
        "rule": written and written.text,
        "formula": None,
        "reading": None,
        "warnings": [],
        "misplaced": [],
    }
    if written is None or table.deck is None:
        return unread
    try:
        rule = referee.rule(table.deck, written.text, written.formula)
    except Malformed:
        return unread
    read, misplaced = referee.reading(rule), _misplaced(referee, rule, table.play.round(number))
    numbers = listed(counted_cards(table.setup, position) for position in misplaced)
    against = [say("By this rule, these cards lie on the wrong track: {numbers}.", numbers=numbers)]
    warnings = [*read["warnings"], *(against if misplaced else [])]
    return {
        **unread,
        "formula": rule.formula,
        "reading": rule.reading,
        "warnings": warnings,
        "misplaced": misplaced,
    }


def recap(table: MatchTable, number: int) -> Json:
    round, deck, referee = table.play.round(number), table.deck, Referee()
    written = round.revealed
    if written is None:
        raise Ruling("H18", "wrong_phase", say("The recap waits until a written rule has been revealed."))
    empty: Json = {"rule": written.text, "reading": None, "misplaced": [], "candidates": [], "guesses": []}
    if deck is None:
        return {**empty, "note": say("This game has no deck, so the app cannot check the cards.")}
    try:
        rule = referee.rule(deck, written.text, written.formula)
    except Malformed as unread:
        return {**empty, "note": sentences(say("The app cannot read this rule."), unread.detail)}
    plays, notes = plays_so_far(round.cards), []
    if len(plays) < len(round.cards):
        unnamed = counted_cards(table.setup, len(plays) + 1)
        notes.append(say("Card {number} was not named, so the check ends there.", number=unnamed))
    guesses = [_guess_recap(referee, table, deck, round, rule, guess) for guess in round.guesses]
    try:
        candidates = referee.candidates(deck, plays)
    except Malformed:
        candidates = []
        notes.append(say("There was no time left to count the candidate rules."))
    return {
        "rule": written.text,
        "reading": rule.reading,
        "note": sentences(*notes) if notes else None,
        "misplaced": _misplaced(referee, rule, round),
        "candidates": candidates,
        "guesses": guesses,
    }


def _guess_recap(
    referee: Referee, table: MatchTable, deck: Deck, round: Round, rule: "Rule", guess: Guess
) -> Json:
    found: Json = {"id": guess.id, "reading": None, "note": None, "counterexample": None}
    if guess.text is None:
        return {**found, "note": say("This guess was not written down.")}
    try:
        guessed = referee.rule(deck, guess.text, guess.formula)
        found["reading"] = guessed.reading
        example = referee.comparison(rule, guessed, plays_to_compare_from(table, round, guess))[
            "counterexample"
        ]
    except Malformed as unjudged:
        return {**found, "note": unjudged.detail}
    if example is None and guess.feedback != "solver":
        found["note"] = say("This guess works the same way as the rule.")
    return {**found, "counterexample": example}


def _misplaced(referee: Referee, rule: "Rule", round: Round) -> list[int]:
    return [
        position
        for position, (card, track) in enumerate(plays_so_far(round.cards), start=1)
        if (card in referee.accepted(rule, main_track(round.cards[: position - 1]))) != (track == "main")
    ]
