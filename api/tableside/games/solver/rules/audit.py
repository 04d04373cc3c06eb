"""Checks an imported match for states that play could never reach."""

from collections.abc import Iterator
from dataclasses import asdict
from itertools import zip_longest

from tableside.games.solver.rules.match import (
    CARD_LIMIT,
    MOST_HINTS,
    Match,
    MatchTable,
    Round,
    counted_cards,
    deck_of,
)
from tableside.games.solver.rules.rounds import MOST_PLAYERS, MOST_ROUNDS
from tableside.games.solver.rules.turn_order import at_the_table


def audit(table: MatchTable, before: Match) -> Iterator[str]:
    if len(table.roster.active) > MOST_PLAYERS or any(player.team for player in table.roster.players):
        yield "the players do not fit the game"
    match = table.play
    if match.deck_change is not before.deck_change and before.in_play and deck_of(table, before.in_play):
        yield "the deck changed during a round"
    unchecked = [(len(match.earlier) + 1, match.latest)] if match.latest else []
    if match.earlier is not before.earlier:
        pairs = zip_longest(match.earlier, before.earlier)
        unchecked += [
            (number, new) for number, (new, old) in enumerate(pairs, start=1) if new and new is not old
        ]
    for number, round in unchecked:
        if round.number != number or number > MOST_ROUNDS:
            yield "the rounds are out of order, or too many"
        if round is not match.latest and not round.outcome:
            yield "an earlier round never ended"
        yield from (f"round {number} {fault}" for fault, found in _faults(table, round).items() if found)
        known = before.round(number).hints if number <= len(before.earlier) + bool(before.latest) else ()
        if deck := deck_of(table, round):
            for hint in round.hints[len(known) :]:
                table.wording(deck, asdict(hint))  # Refuses one that does not fit the deck.


def _faults(table: MatchTable, round: Round) -> dict[str, bool]:
    investigators = {one.player for one in round.investigators}
    everyone = investigators | set(round.master_seats)
    named = [played.card for played in round.cards if played.card is not None]
    outcome, winning = round.outcome, round.winning_guess
    deck, deal = deck_of(table, round), round.deal
    named += [*deal.hand, *deal.bottom] if deal else []
    moving = round.turn.phase not in ("opening", "spent")
    return {
        "names an unknown player": not investigators
        or len(everyone) != len(round.investigators) + len(round.master_seats)
        or not everyone <= {player.id for player in table.roster.players}
        or not {*(card.player for card in round.cards), *(g.player for g in round.guesses)}
        <= {None, *investigators},
        "has the wrong kind of Master": (round.master is None) != (round.referee == "computer")
        or (round.referee != "master" and deck is None),
        "has too many cards": counted_cards(table.setup, len(round.cards)) > CARD_LIMIT,
        "has a card twice, or one that is not in the deck": len(named)
        != len(set(named).intersection(deck.by_id if deck else ())),
        "has an impossible hand": any(one.hand < 0 for one in round.investigators),
        "has a hand that the app could not have dealt": deal is not None
        and (
            round.master is not None
            or [one.hand for one in round.investigators] != [len(deal.hand)]
            or not round.cards
            or not all(played.card for played in round.cards)
            or (round.turn.phase == "playing" and not deal.hand)
        ),
        "has impossible hints": len(round.hints) > (0 if round.master else MOST_HINTS)
        or (outcome is not None and not len(round.hints) <= outcome.hints <= MOST_HINTS),
        "has a guess after no card": any(not 1 <= g.after_card <= len(round.cards) for g in round.guesses),
        "is nobody's turn": (round.turn.phase == "opening") == bool(round.cards)
        or round.turn.player
        not in ((investigators if outcome else at_the_table(round, table.roster)) if moving else {None})
        or round.phase == "spent",
        "has a result that its guesses do not give": (outcome.solver if outcome else None)
        != (winning.player if winning else None)
        or (outcome is not None and not {*outcome.winners, *outcome.points} <= everyone),
    }
