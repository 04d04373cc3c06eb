"""A round checked against its rule: for the Master while it is secret, and for all after the reveal."""

from contextlib import suppress
from typing import TYPE_CHECKING

from tableside.core.deck import Deck
from tableside.core.errors import Malformed, Ruling
from tableside.core.messages import ByLanguage, Text, listed, say, say_count, sentences
from tableside.core.table import Json
from tableside.games.solver.rules.dealing import PILE, shuffled
from tableside.games.solver.rules.guesses import plays_to_compare_from
from tableside.games.solver.rules.match import (
    CARD_LIMIT,
    HAND,
    Guess,
    MatchTable,
    Round,
    WrittenRule,
    counted_cards,
    deck_of,
)
from tableside.games.solver.rules.secret_rule import shown_text
from tableside.games.solver.rules.tracks import main_track, plays_so_far
from tableside.games.solver.services.refereeing import Referee

if TYPE_CHECKING:
    from tableside.games.solver.referee import Rule


def explain_rule(referee: Referee, table: MatchTable, number: int, written: WrittenRule | None) -> Json:
    """For the Master's eyes: how the app reads the rule, and what is wrong with it."""
    round = table.play.round(number)
    unread: Json = {
        "rule": written and shown_text(table, round, written),
        "formula": None,
        "reading": None,
        "warnings": [],
        "misplaced": [],
    }
    deck = deck_of(table, round)
    if written is None or deck is None:
        return unread
    try:
        rule = referee.rule(deck, written.text, written.formula)
    except Malformed:
        return unread
    read, misplaced = referee.reading(rule), _misplaced(referee, rule, round)
    numbers = listed(counted_cards(table.setup, position) for position in misplaced)
    against = say_count(
        "This rule contradicts card {numbers}, as it lies.",
        "This rule contradicts cards {numbers}, as they lie.",
        len(misplaced),
        numbers=numbers,
    )
    warnings = [*read["warnings"], *([against] if misplaced else [])]
    return {
        **unread,
        "formula": rule.formula,
        "reading": rule.reading,
        "warnings": warnings,
        "misplaced": misplaced,
    }


def recap(table: MatchTable, number: int) -> Json:
    round, referee = table.play.round(number), Referee()
    deck, written = deck_of(table, round), round.revealed
    if written is None:
        raise Ruling("H18", "wrong_phase", say("The recap waits until a written rule has been revealed."))
    empty: Json = {
        "rule": shown_text(table, round, written),
        "reading": None,
        "misplaced": [],
        "guesses": [],
        "lessons": [],
        "par": None,
    }
    if deck is None:
        return {**empty, "note": say("This round had no deck, so the app cannot check the cards.")}
    try:
        rule = referee.rule(deck, written.text, written.formula)
    except Malformed as unread:
        return {**empty, "note": sentences(say("The app cannot read this rule."), unread.detail)}
    plays, note = plays_so_far(round.cards), None
    if len(plays) < len(round.cards):
        unnamed = counted_cards(table.setup, len(plays) + 1)
        note = say("Card {number} was not named, so the check ends there.", number=unnamed)
    par = _par(referee, table, deck, round, rule)
    guesses = [_guess_recap(referee, table, deck, round, rule, guess) for guess in round.guesses]
    return {
        **empty,
        "reading": rule.reading,
        "note": note,
        "misplaced": _misplaced(referee, rule, round),
        "guesses": guesses,
        "par": par,
        "lessons": [
            {"text": _refutation(table, round, guess, position), "position": position, "guess": guess.id}
            for guess, found in zip(round.guesses, guesses, strict=True)
            if (position := found["refuted_by"])
        ],
    }


def _par(referee: Referee, table: MatchTable, deck: Deck, round: Round, rule: "Rule") -> int | None:
    seed = table.vault.within(round.id).get(PILE)
    if round.deal is None or seed is None:
        return None
    uncounted = 1 - counted_cards(table.setup, 1)
    with suppress(Malformed):
        laid = referee.par(rule, shuffled(deck, seed), HAND, CARD_LIMIT + uncounted)
        return laid and laid - uncounted
    return None


def _refutation(table: MatchTable, round: Round, guess: Guess, position: int) -> Text:
    number = counted_cards(table.setup, position)
    if round.card(position).track == "main":
        why = say("It lay on the main track, but the guess would refuse it.")
    else:
        why = say("It lay on the error track, but the guess would accept it.")
    written = guess.written or WrittenRule("")
    quoted = ByLanguage(written.text.rstrip("."), lambda: shown_text(table, round, written))
    return sentences(say("Card {number} had already ruled out “{guess}”.", number=number, guess=quoted), why)


def _guess_recap(
    referee: Referee, table: MatchTable, deck: Deck, round: Round, rule: "Rule", guess: Guess
) -> Json:
    found: Json = {
        "id": guess.id,
        "reading": None,
        "note": None,
        "counterexample": None,
        "refuted_by": None,
        "matched": [],
    }
    if guess.text is None:
        return {**found, "note": say("This guess was not written down.")}
    try:
        guessed = referee.rule(deck, guess.text, guess.formula)
        found["reading"] = guessed.reading
        if guess.feedback != "solver":
            on_the_table = [(played.card, played.track) for played in round.cards[: guess.after_card]]
            found["refuted_by"] = referee.refuted_at(guessed, on_the_table, rule)
        compared = referee.comparison(rule, guessed, plays_to_compare_from(table, round, guess))
    except Malformed as unjudged:
        return {**found, "note": unjudged.detail}
    if compared["counterexample"] is None and guess.feedback != "solver":
        found["note"] = say("This guess works the same way as the rule.")
    return {**found, "counterexample": compared["counterexample"], "matched": compared["matched"]}


def _misplaced(referee: Referee, rule: "Rule", round: Round) -> list[int]:
    return [
        position
        for position, (card, track) in enumerate(plays_so_far(round.cards), start=1)
        if (card in referee.accepted(rule, main_track(round.cards[: position - 1]))) != (track == "main")
    ]
