"""The routes for rounds, cards, actions, guesses, hints and the secret rule."""

from functools import partial
from typing import Any

from tableside.core.deck_choice import use_deck
from tableside.core.errors import Forbidden, NotFound, bad_field
from tableside.core.messages import say
from tableside.core.snapshot import Snapshot
from tableside.core.table import Actor, Decision, Json
from tableside.games.solver.routes.challenges import challenges_of
from tableside.games.solver.rules import guesses, hints, rounds, secret_rule, tracks, turns
from tableside.games.solver.rules.match import WrittenRule
from tableside.games.solver.rules.view import guess_view, round_view
from tableside.games.solver.services.recap import explain_rule, recap
from tableside.games.solver.services.refereeing import Referee
from tableside.sessions.services.access import Access
from tableside.sessions.services.writes import Written
from tableside.web.call import Call
from tableside.web.paging import page, page_of
from tableside.web.routing import SESSION, Blueprint, Lane, access, counted, lane, move, refusals
from tableside_schemas.lists import PageQuery
from tableside_schemas.sessions import Session
from tableside_schemas.solver import rounds as schemas

blueprint = Blueprint(
    "solver",
    "SOLVER: a round is one secret rule, and a guess is a try at it.",
    game="solver",
    path_parameters={
        "number": counted("The round."),
        "position": counted("From 1, across both tracks."),
        "guess_id": {"description": "The `id` of a guess."},
    },
)
ROUND = f"{SESSION}/rounds/<int:number>"


@blueprint.post(f"{SESSION}/rounds", endpoint="startRound")
@access(Access.TABLE)
@move
@lane(Lane.REFEREE)
@refusals("wrong_phase", "match_over", "too_few_players", "player_left")
@refusals("master_turns_used", "human_master_needed", "deck_needed", "no_rule_found", "rule_too_complex")
@refusals("too_many_players", "unknown_code", "already_entered", "challenge_closed", "too_many_requests")
@blueprint.arguments(schemas.NewRound)
@blueprint.response(201, Session)
def start_round(call: Call, challenge: str | None = None, **round: Any) -> Written:
    """Start a round

    A `dealt` round begins with its opening card on the table. With a `challenge`, the computer is Master,
    and the session takes up the challenge's deck.
    """
    if challenge is None:
        return call.play(rounds.start_round, Referee(call.language), **round)
    if round.get("referee", "computer") != "computer":
        raise bad_field("referee", say("The computer is the Master of this round."))
    return call.write(
        partial(challenges_of(call).enter, call.revision.id, challenge, round.get("dealt", False))
    )


@blueprint.get(f"{SESSION}/rounds", endpoint="listRounds")
@access(Access.VIEWER)
@blueprint.arguments(PageQuery, location="query")
@blueprint.response(200, schemas.RoundList)
def list_rounds(call: Call, **paging: Any) -> Json:
    """List the rounds"""
    return page_of(call.table.play.rounds, lambda round: round_view(call.table, round), **paging)


@blueprint.get(ROUND, endpoint="getRound")
@access(Access.VIEWER)
@blueprint.response(200, schemas.Round)
def get_round(call: Call, number: int) -> Json:
    """Read a round"""
    return round_view(call.table, call.table.play.round(number))


@blueprint.patch(ROUND, endpoint="updateRound")
@access(Access.TABLE)
@move
@refusals(
    "wrong_phase", "rule_needed", "points_not_manual", "not_in_round", "deck_not_found", "limit_reached"
)
@blueprint.arguments(schemas.RoundChange)
@blueprint.response(200, Session)
def update_round(call: Call, number: int, **change: Any) -> Written:
    """Void or concede a round, reveal its rule, enter its points, or give it a deck

    A written rule shows at once if the Master's device ends the round. Otherwise it waits for their `reveal`.
    """
    if "deck" not in change:
        return call.play(rounds.update_round, number, **change)
    deck = call.services.decks.for_game(change["deck"], "solver")

    def add_deck(now: Snapshot, _: Actor) -> Decision:
        rounds.check_takes_deck(now.table, now.table.play.round(number))
        return use_deck(now, deck.id)

    return call.write(add_deck)


@blueprint.get(f"{ROUND}/secret", endpoint="getSecretRule")
@access(Access.VIEWER)
@lane(Lane.REFEREE)
@blueprint.response(200, schemas.SecretRule)
def get_secret_rule(call: Call, number: int) -> Json:
    """Read the secret rule

    Only the Master's device can, until it is revealed.
    """
    return _explained(call, Referee(call.language), number, call.read(secret_rule.read_rule, number))


@blueprint.put(f"{ROUND}/secret", endpoint="writeSecretRule")
@access(Access.SEAT)
@lane(Lane.REFEREE)
@refusals("wrong_phase", "rule_not_understood", "rule_too_complex", "deck_needed")
@blueprint.arguments(schemas.NewSecretRule)
@blueprint.response(200, schemas.SecretRule)
def write_secret_rule(call: Call, number: int, **wording: Any) -> Json:
    """Write the secret rule

    Only the Master's device can. An edit after the opening card is announced.
    """
    referee = Referee(call.language)
    call.write(
        lambda now, actor: secret_rule.write_rule(
            now.table, actor, referee, number, now.furthest.play, **wording
        )
    )
    try:
        rule = call.read(secret_rule.read_rule, number)
    except (Forbidden, NotFound):  # A repeat, after the seat has moved or the round was undone.
        rule = None
    return _explained(call, referee, number, rule)


@blueprint.post(f"{ROUND}/secret/previews", endpoint="previewSecretRule")
@access(Access.SEAT)
@lane(Lane.REFEREE)
@refusals("deck_needed", "rule_not_understood", "rule_too_complex")
@blueprint.arguments(schemas.NewSecretRule)
@blueprint.response(200, schemas.SecretRule)
def preview_secret_rule(call: Call, number: int, **wording: Any) -> Json:
    """Check a rule against the round's cards, without saving it

    Only the Master's device can. A text that the referee cannot read gets a null `reading`, and `readRule`
    says why.
    """
    referee = Referee(call.language)
    return _explained(call, referee, number, call.read(secret_rule.proposed_rule, referee, number, **wording))


def _explained(call: Call, referee: Referee, number: int, rule: WrittenRule | None) -> Json:
    return {**explain_rule(referee, call.table, number, rule), "revision": call.now.revision}


@blueprint.post(f"{ROUND}/cards", endpoint="playCard")
@access(Access.TABLE)
@move
@refusals("wrong_phase", "card_already_played", "rule_needed", "computer_decides", "differs_from_referee")
@refusals("empty_hand")
@blueprint.arguments(schemas.CardPlay)
@blueprint.response(201, Session)
def play_card(call: Call, number: int, **card: Any) -> Written:
    """Play the opening card, or the card of whoever's turn it is

    In an `assisted` round, giving a `track` needs the Master's seat. In a dealt round, the card comes from
    `hand`. With `draw_first`, a whole turn that ends in a draw takes one request.
    """
    return call.play(tracks.play_card, Referee(call.language), number, **card)


@blueprint.patch(f"{ROUND}/cards/<int:position>", endpoint="correctCard")
@access(Access.TABLE)
@move
@refusals("wrong_phase", "card_already_played", "computer_decides", "differs_from_referee", "rule_needed")
@blueprint.arguments(schemas.CardPlay)
@blueprint.response(200, Session)
def correct_card(call: Call, number: int, position: int, **changes: Any) -> Written:
    """Correct a card

    Later turns stay. A referee judges the later cards again, and the announcement says which moved.
    """
    return call.play(tracks.correct_card, Referee(call.language), number, position, **changes)


@blueprint.post(f"{ROUND}/actions", endpoint="takeAction")
@access(Access.TABLE)
@move
@refusals("wrong_phase", "swap_used", "empty_hand", "rule_needed")
@blueprint.arguments(schemas.TurnAction)
@blueprint.response(200, Session)
def take_action(call: Call, number: int, type: str) -> Written:
    """Draw, swap or pass, for whoever's turn it is"""
    return call.play(turns.take_action, number, type)


@blueprint.post(f"{ROUND}/guesses", endpoint="makeGuess")
@access(Access.TABLE)
@move
@lane(Lane.REFEREE)
@refusals("wrong_phase", "empty_hand", "computer_decides", "differs_from_referee")
@refusals("rule_not_understood", "rule_too_complex", "deck_needed", "rule_needed")
@blueprint.arguments(schemas.GuessPlay)
@blueprint.response(201, Session)
def make_guess(call: Call, number: int, **guess: Any) -> Written:
    """Guess the rule, for whoever's turn it is

    A `text` without `feedback` waits for a human Master, unless the referee can judge it. With the computer
    as Master, one that it cannot judge is refused, at no cost.
    """
    return call.play(guesses.make_guess, Referee(call.language), number, **guess)


@blueprint.get(f"{ROUND}/guesses", endpoint="listRoundGuesses")
@access(Access.VIEWER)
@blueprint.response(200, schemas.GuessList)
def list_guesses(call: Call, number: int) -> Json:
    """List a round's guesses"""
    round = call.table.play.round(number)
    return page(guess_view(call.table, round, guess) for guess in round.guesses)


@blueprint.patch(f"{ROUND}/guesses/<guess_id>", endpoint="correctRoundGuess")
@access(Access.TABLE)
@move
@lane(Lane.REFEREE)
@refusals("wrong_phase", "computer_decides", "differs_from_referee")
@refusals("deck_needed", "rule_needed", "rule_not_understood", "rule_too_complex")
@blueprint.arguments(schemas.GuessPlay)
@blueprint.response(200, Session)
def correct_guess(call: Call, number: int, guess_id: str, **changes: Any) -> Written:
    """Correct a guess, add its text, or give the feedback that it waits for"""
    return call.play(guesses.correct_guess, Referee(call.language), number, guess_id, **changes)


@blueprint.post(f"{ROUND}/hints", endpoint="takeHint")
@access(Access.TABLE)
@move
@lane(Lane.REFEREE)
@refusals("wrong_phase", "rule_needed")
@blueprint.response(201, Session)
def take_hint(call: Call, number: int) -> Written:
    """Ask the computer Master for its next hint

    There are three, from vague to strong, and everyone sees them. One that is undone still counts in the
    outcome. With the house rule `aids` off, there are none.
    """
    return call.play(hints.take_hint, Referee(call.language), number)


@blueprint.get(f"{ROUND}/recap", endpoint="getRecap")
@access(Access.VIEWER)
@lane(Lane.SLOW)
@refusals("wrong_phase")
@blueprint.response(200, schemas.Recap)
def get_recap(call: Call, number: int) -> Json:
    """Look back at a round whose rule is revealed"""
    return recap(call.table, number)
