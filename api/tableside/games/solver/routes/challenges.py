"""The routes for challenges and the daily puzzle. A table enters one through `startRound`."""

from datetime import UTC, date, datetime
from functools import wraps
from typing import Any

from flask import Response

from tableside.core.errors import NotFound, bad_field
from tableside.core.messages import say
from tableside.core.table import Json
from tableside.games.solver.rules.challenges import Challenge
from tableside.games.solver.rules.match import Difficulty
from tableside.games.solver.rules.rounds import computers_rule
from tableside.games.solver.rules.secret_rule import in_each_language
from tableside.games.solver.services import daily
from tableside.games.solver.services.challenges import Challenges
from tableside.games.solver.services.refereeing import Referee, words_for
from tableside.sessions.exports.score_sheet import write_rows
from tableside.sessions.routes.records import AS_CSV_FILE, as_download
from tableside.sessions.services.access import Access
from tableside.web.call import Call
from tableside.web.links import for_phones
from tableside.web.paging import page
from tableside.web.routing import Blueprint, Lane, View, access, lane, reads_headers, refusals
from tableside_schemas.devices import InvitationQuery
from tableside_schemas.solver import challenges as schemas

blueprint = Blueprint(
    "challenges",
    "SOLVER: one hidden rule for many tables, and a puzzle for each day.",
    path_parameters={"code": {"description": "Wrong codes count toward the same limit as wrong join codes."}},
)
CHALLENGE = "/challenges/<code>"
_COLUMNS = ("rank", "title", "solved", "finished", "cards", "hints", "guesses")


def challenges_of(call: Call) -> Challenges:
    return Challenges(call.services, call.address)


@blueprint.post("/challenges", endpoint="createChallenge")
@access(Access.STARTER)
@lane(Lane.REFEREE)
@refusals("deck_not_found", "rule_not_understood", "rule_too_complex", "no_rule_found")
@reads_headers("RandomIdempotencyKey")
@blueprint.arguments(schemas.NewChallenge)
@blueprint.response(201, schemas.CreatedChallenge)
def create_challenge(
    call: Call,
    deck: str,
    title: str | None = None,
    difficulty: Difficulty | None = None,
    rule: str | None = None,
    formula: object = None,
) -> Json:
    """Set a challenge

    No route shows its rule until it is closed, not even to its key.
    """
    cards, referee = call.services.decks.for_game(deck, "solver"), Referee(call.language, for_a_table=False)
    if difficulty:
        secret = computers_rule(referee, cards, difficulty)
    elif formula is not None:
        secret = referee.read_formula(cards, formula)
    elif rule is not None:
        secret = referee.read_text(cards, rule)
    else:
        raise bad_field("rule", say("Give one of difficulty, rule and formula."))
    challenge, key = challenges_of(call).create(cards, secret, difficulty, title, call.open_repeatable())
    return {"challenge": _view(call, challenge), "key": key}


@blueprint.get("/challenges/daily", endpoint="getDailyChallenge")
@access(Access.OPEN)
@lane(Lane.REFEREE)
@blueprint.arguments(schemas.DailyQuery, location="query")
@blueprint.response(200, schemas.Challenge)
def get_daily_challenge(call: Call, day: date | None = None) -> Json:
    """Read a day's puzzle

    Every server of one version has the same one. Its rule is shown when its round ends.
    """
    return _view(call, daily.puzzle(day or datetime.now(UTC).date()))


@blueprint.get(CHALLENGE, endpoint="getChallenge")
@access(Access.OPEN)
@lane(Lane.REFEREE)
@refusals("unknown_code")
@blueprint.response(200, schemas.Challenge)
def get_challenge(call: Call, code: str) -> Json:
    """Read a challenge"""
    return _view(call, challenges_of(call).find(code))


def _key_checked_first(view: View) -> View:
    @wraps(view)
    def checked(call: Call, code: str) -> Any:
        challenges_of(call).require_key(code, call.bearer)
        return view(call, code=code)

    return checked


@blueprint.patch(CHALLENGE, endpoint="updateChallenge")
@access(Access.CHALLENGE, checked_by_view=True)
@lane(Lane.SLOW)
@refusals("unknown_code", "too_many_requests")
@_key_checked_first
@blueprint.arguments(schemas.ChallengeChange)
@blueprint.response(200, schemas.Challenge)
def close_challenge(call: Call, code: str, closed: bool) -> Json:
    """Close a challenge

    Every round that is still in play ends unsolved, and every table is shown the rule.
    """
    challenges = challenges_of(call)
    return _view(call, challenges.close(challenges.find(code)))


@blueprint.get(f"{CHALLENGE}/results", endpoint="listChallengeResults")
@access(Access.OPEN)
@lane(Lane.SLOW)
@refusals("unknown_code")
@blueprint.arguments(schemas.ResultsQuery, location="query")
@blueprint.response(200, schemas.ChallengeResults)
@blueprint.doc(responses={200: AS_CSV_FILE})
def list_challenge_results(call: Call, code: str, format: str = "json") -> Json | Response:
    """List a challenge's tables, best first

    The daily puzzle has no list.
    """
    challenges = challenges_of(call)
    challenge = challenges.find(code)
    if challenge.date:
        raise NotFound("unknown_code", say("The daily puzzle has no public list."))
    challenges.tell_the_tables(challenge)
    rows = challenges.board(challenge)
    if format == "json":
        return {**page(rows), "challenge": _view(call, challenge)}
    return as_download(write_rows(_COLUMNS, rows), "text/csv", f"tableside-{challenge.code}.csv")


@blueprint.get(f"{CHALLENGE}/invitation", endpoint="getChallengeInvitation")
@access(Access.OPEN)
@lane(Lane.REFEREE)
@refusals("unknown_code")
@blueprint.arguments(InvitationQuery, location="query")
@blueprint.response(200, schemas.ChallengeInvitation)
def get_challenge_invitation(call: Call, code: str, address: str | None = None) -> Json:
    """Read the link that enters a challenge, and its QR code"""
    route = f"/#/challenge/{challenges_of(call).find(code).code}"
    base, shown = for_phones(call.services.settings, address, route)
    return {"url": base + route, **shown}


def _view(call: Call, challenge: Challenge) -> Json:
    """Built from the permitted fields alone."""
    deck = call.services.decks.get(challenge.deck)
    shown = {
        name: getattr(challenge, name) for name in ("code", "deck", "title", "difficulty", "date", "closed")
    }
    return {**shown, "rule": in_each_language(challenge.rule, deck, words_for) if challenge.closed else None}
