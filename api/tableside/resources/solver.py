"""SOLVER: rounds, cards, actions, guesses and the secret rule."""

from typing import Any

from tableside.core.errors import Forbidden, NotFound
from tableside.core.table import Json
from tableside.games.solver import guesses, rounds, secret_rule, tracks, turns
from tableside.games.solver.view import guess_view, round_view
from tableside.resources.call import Call
from tableside.resources.operation import SESSION, Resource
from tableside.resources.paging import page, page_of
from tableside.services.access import Access
from tableside.services.recap import explain_rule, recap
from tableside.services.refereeing import Referee
from tableside.services.writes import Written
from tableside_schemas import solver as schemas
from tableside_schemas.lists import PageQuery

resource = Resource(
    "solver", "SOLVER: a round is one secret rule, and a guess is a try at it.", game="solver"
)
ROUND = f"{SESSION}/rounds/<int:number>"


@resource.operation(
    f"POST {SESSION}/rounds",
    "startRound",
    Access.TABLE,
    body=schemas.NewRound,
    status=201,
    move=True,
    refusals="wrong_phase match_over too_few_players player_left master_turns_used human_master_needed "
    "deck_needed no_rule_found rule_too_complex",
)
def start_round(call: Call, **round: Any) -> Written:
    """Start a round"""
    return call.play(rounds.start_round, Referee(), **round)


@resource.operation(
    f"GET {SESSION}/rounds", "listRounds", Access.VIEWER, query=PageQuery, reply=schemas.RoundList
)
def list_rounds(call: Call, **paging: Any) -> Json:
    """List the rounds"""
    return page_of(call.table.play.rounds, lambda round: round_view(call.table, round), **paging)


@resource.operation(f"GET {ROUND}", "getRound", Access.VIEWER, reply=schemas.Round)
def get_round(call: Call, number: int) -> Json:
    """Read a round"""
    return round_view(call.table, call.table.play.round(number))


@resource.operation(
    f"PATCH {ROUND}",
    "updateRound",
    Access.TABLE,
    body=schemas.RoundChange,
    move=True,
    refusals="wrong_phase rule_needed points_not_manual not_in_round",
)
def update_round(call: Call, number: int, **change: Any) -> Written:
    """Void or concede a round, reveal its rule, or enter its points

    A written rule shows at once if the Master's device ends the round. Otherwise it waits for their `reveal`.
    """
    return call.play(rounds.update_round, number, **change)


@resource.operation(f"GET {ROUND}/secret", "getSecretRule", Access.VIEWER, reply=schemas.SecretRule)
def get_secret_rule(call: Call, number: int) -> Json:
    """Read the secret rule

    Only the Master's device can, until it is revealed.
    """
    rule = call.read(secret_rule.read_rule, number)
    return {**explain_rule(Referee(), call.table, number, rule), "revision": call.now.revision}


@resource.operation(
    f"PUT {ROUND}/secret",
    "writeSecretRule",
    Access.SEAT,
    body=schemas.NewSecretRule,
    reply=schemas.SecretRule,
    refusals="wrong_phase rule_not_understood rule_too_complex",
)
def write_secret_rule(call: Call, number: int, **wording: Any) -> object:
    """Write the secret rule

    Only the Master's device can. An edit after the opening card is announced.
    """
    referee = Referee()
    call.write(
        lambda now, actor: secret_rule.write_rule(
            now.table, actor, referee, number, now.furthest.play, **wording
        )
    )
    try:
        return get_secret_rule(call, number)
    except (Forbidden, NotFound):  # A repeat, after the seat has moved or the round was undone.
        return {**explain_rule(Referee(), call.table, number, None), "revision": call.now.revision}


@resource.operation(
    f"POST {ROUND}/secret/previews",
    "previewSecretRule",
    Access.SEAT,
    body=schemas.NewSecretRule,
    reply=schemas.SecretRule,
)
def preview_secret_rule(call: Call, number: int, **wording: Any) -> Json:
    """Check a rule against the round's cards, without saving it

    Only the Master's device can.
    """
    rule = call.read(secret_rule.proposed_rule, Referee(), number, **wording)
    return {**explain_rule(Referee(), call.table, number, rule), "revision": call.now.revision}


@resource.operation(
    f"POST {ROUND}/cards",
    "playCard",
    Access.TABLE,
    body=schemas.CardPlay,
    status=201,
    move=True,
    refusals="wrong_phase card_already_played rule_needed computer_decides differs_from_referee",
)
def play_card(call: Call, number: int, **card: Any) -> Written:
    """Play the opening card, or the card of whoever's turn it is

    In an `assisted` round, giving a `track` needs the Master's seat.
    """
    return call.play(tracks.play_card, Referee(), number, **card)


@resource.operation(
    f"PATCH {ROUND}/cards/<int:position>",
    "correctCard",
    Access.TABLE,
    body=schemas.CardPlay,
    move=True,
    refusals="wrong_phase card_already_played computer_decides differs_from_referee",
)
def correct_card(call: Call, number: int, position: int, **changes: Any) -> Written:
    """Correct a card

    Later turns stay. A referee judges the later cards again, and the announcement says which moved.
    """
    return call.play(tracks.correct_card, Referee(), number, position, **changes)


@resource.operation(
    f"POST {ROUND}/actions",
    "takeAction",
    Access.TABLE,
    body=schemas.TurnAction,
    move=True,
    refusals="wrong_phase swap_used empty_hand",
)
def take_action(call: Call, number: int, type: str) -> Written:
    """Draw, swap or pass, for whoever's turn it is"""
    return call.play(turns.take_action, number, type)


@resource.operation(
    f"POST {ROUND}/guesses",
    "makeGuess",
    Access.TABLE,
    body=schemas.GuessPlay,
    status=201,
    move=True,
    refusals="wrong_phase empty_hand computer_decides differs_from_referee rule_not_understood "
    "rule_too_complex",
)
def make_guess(call: Call, number: int, **guess: Any) -> Written:
    """Guess the rule, for whoever's turn it is

    A `text` without `feedback` waits for a human Master, unless the referee can judge it. With the computer
    as Master, one that it cannot judge is refused, at no cost.
    """
    return call.play(guesses.make_guess, Referee(), number, **guess)


@resource.operation(f"GET {ROUND}/guesses", "listRoundGuesses", Access.VIEWER, reply=schemas.GuessList)
def list_guesses(call: Call, number: int) -> Json:
    """List a round's guesses"""
    return page(guess_view(call.table.setup, guess) for guess in call.table.play.round(number).guesses)


@resource.operation(
    f"PATCH {ROUND}/guesses/<guess_id>",
    "correctRoundGuess",
    Access.TABLE,
    body=schemas.GuessPlay,
    move=True,
    refusals="wrong_phase computer_decides differs_from_referee",
)
def correct_guess(call: Call, number: int, guess_id: str, **changes: Any) -> Written:
    """Correct a guess, add its text, or give the feedback that it waits for"""
    return call.play(guesses.correct_guess, Referee(), number, guess_id, **changes)


@resource.operation(
    f"GET {ROUND}/recap", "getRecap", Access.VIEWER, reply=schemas.Recap, refusals="wrong_phase"
)
def get_recap(call: Call, number: int) -> Json:
    """Look back at a round whose rule is revealed"""
    return recap(call.table, number)
