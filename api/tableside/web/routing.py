"""flask-smorest's Blueprint, and small decorators of ours that each say one thing about a route.

@blueprint.post(f"{SESSION}/players", endpoint="addPlayer")  # The endpoint is the operationId.
@access(Access.HOST)
@move
@refusals("name_taken")
@blueprint.arguments(schemas.NewPlayer)
@blueprint.response(201, schemas.Session)
def add_player(call: Call, name: str) -> Written: ...
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cache, wraps
from typing import Any

import flask_smorest
from marshmallow import Schema

from tableside.core.table import Json
from tableside.sessions.services.access import Access
from tableside.sessions.services.games import Address
from tableside.waiting import about_to_wait
from tableside.web.bodies import fields_in
from tableside.web.call import Call

View = Callable[..., Any]
Decorator = Callable[[View], View]
PREFIX = "/api/v1"
SESSION = "/sessions/<session_id>"


class Lane(Enum):
    """Which of the server's threads run a route. Only quick work may share those of the moves."""

    MOVES = auto()
    REFEREE = auto()
    """It may read a rule's text or search, and is usually quick."""
    SLOW = auto()
    STREAM = auto()
    """The first event is quick. The server then keeps the connection open, with no thread."""


@dataclass(frozen=True)
class Traits:
    """What our decorators have said about a view."""

    access: Access | None = None
    rate_limited: bool = True
    checked_by_view: bool = False
    move: bool = False
    refusals: tuple[str, ...] = ()
    headers: tuple[str, ...] = ()
    lane: Lane = Lane.MOVES


def traits_of(view: View) -> Traits:
    return getattr(view, "traits", None) or Traits()


def _noting(**traits: Any) -> Decorator:
    def note(view: View) -> View:
        vars(view)["traits"] = replace(traits_of(view), **traits)  # functools.wraps carries it outward.
        return view

    return note


def access(who: Access, *, rate_limited: bool = True, checked_by_view: bool = False) -> Decorator:
    """Who may call. Wherever it stands among the decorators, it is checked before the body is read."""
    return _noting(access=who, rate_limited=rate_limited, checked_by_view=checked_by_view)


def move(view: View) -> View:
    """The route makes a move, so it heeds Based-On-Revision."""
    return _noting(move=True)(view)


def refusals(*codes: str) -> Decorator:
    """The error codes that do not follow from the route's access, path and arguments. It can be stacked."""
    return lambda view: _noting(refusals=codes + traits_of(view).refusals)(view)


def reads_headers(*components: str) -> Decorator:
    """Names, from openapi/components.py, the headers that do not follow from the route's access or move."""
    return _noting(headers=components)


def lane(which: Lane) -> Decorator:
    return _noting(lane=which)


def counted(description: str) -> Json:
    """Describes a path parameter that counts from 1."""
    return {"description": description, "schema": {"type": "integer", "minimum": 1}}


@cache
def _instance(schema: type[Schema]) -> Schema:
    """Dozens of routes answer with a Session, and each instance would hold a copy of its fields."""
    return schema()


class Blueprint(flask_smorest.Blueprint):  # type: ignore[misc]
    """Each view gets the Call first. With a `game`, its routes refuse the sessions of any other.

    The name and the description make a tag of the document. Without a description, each route names its tags.
    `path_parameters` describes each <parameter> of its paths, but for the session's id.
    """

    def __init__(
        self,
        name: str,
        description: str = "",
        *,
        game: str | None = None,
        path_parameters: Mapping[str, Json] = {},
    ) -> None:
        super().__init__(name, __name__, url_prefix=PREFIX, description=description)
        self.game = game
        self.path_parameters = path_parameters
        self.addresses: dict[str, Address] = {}

    def add_url_rule(self, rule: str, endpoint: str, view_func: View, **options: Any) -> None:
        traits = traits_of(view_func)
        who, game = traits.access, self.game if rule.startswith(SESSION) else None
        if who is None or not endpoint:
            raise TypeError(f"The route {rule} needs an endpoint and @access.")

        @wraps(view_func)
        def admitted(**named: Any) -> object:
            if traits.lane is not Lane.MOVES:
                about_to_wait()
            call = Call(who, traits.move)
            if who.may_be_anyone and traits.rate_limited:
                call.count_against_address()
            if not traits.checked_by_view:
                call.admit(named.pop("session_id", None), game)
            return view_func(call, **named)

        (method,) = options.get("methods", ["GET"])
        self.addresses[endpoint] = Address(method, PREFIX + re.sub(r"<(?:\w+:)?(\w+)>", r"{\1}", rule))
        super().add_url_rule(rule, endpoint, admitted, **options)

    def arguments(self, schema: type[Schema], location: str = "json", **options: Any) -> Decorator:
        """The view gets the fields by name. A body with no needed field may be left out."""
        loaded = schema()
        needed = getattr(schema, "exactly_one", ()) or any(field.required for field in loaded.fields.values())
        document: Decorator = super().arguments(loaded, location=location, required=bool(needed), **options)

        def decorate(view: View) -> View:
            @wraps(document(view))
            def with_fields(call: Call, **named: object) -> object:
                return view(call, **{**named, **fields_in(location, loaded)})

            return with_fields

        return decorate

    def response(
        self, status_code: int, schema: type[Schema] | Json | None = None, **options: Any
    ) -> Decorator:
        """A view may also return what `call.play` gave it. A Session in it skips marshmallow."""
        shared = _instance(schema) if isinstance(schema, type) else schema
        dump: Decorator = super().response(status_code, shared, **options)

        def decorate(view: View) -> View:
            @wraps(view)
            def answered(call: Call, **named: object) -> object:
                call.status = status_code
                return call.answer(view(call, **named))

            return dump(answered)

        return decorate

    # flask-smorest has no type annotations, so mypy would lose those of each view.
    get: Callable[..., Decorator]
    post: Callable[..., Decorator]
    put: Callable[..., Decorator]
    patch: Callable[..., Decorator]
    delete: Callable[..., Decorator]
    alt_response: Callable[..., Decorator]
    doc: Callable[..., Decorator]
