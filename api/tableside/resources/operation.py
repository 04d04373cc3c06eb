"""One decorator for a route's access, parsing, reply and documentation, so that they cannot disagree."""

from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any

import flask_smorest
from marshmallow import Schema

from tableside.core.table import Json
from tableside.resources.bodies import Parser
from tableside.resources.call import Call
from tableside.services.access import Access
from tableside_schemas.problems import CODES
from tableside_schemas.sessions import Session

View = Callable[..., Any]
SESSION = "/sessions/<session_id>"

_STATUS_OF = {code: status for status, codes in CODES.items() for code in codes}
_ADMISSIONS = ("/sessions", "/joins", "/imports")
_DEVICE: list[dict[str, list[str]]] = [{"deviceToken": []}]
_SECURITY: dict[Access, list[dict[str, list[str]]]] = {
    Access.OPEN: [],
    Access.CREATOR: [{}, {"ownerKey": []}],
    Access.OWNER: [{"ownerKey": []}],
    Access.VIEWER: [*_DEVICE, {"watchKey": []}, {"watchKeyInQuery": []}, {"ownerKey": []}],
    Access.KEEPER: [*_DEVICE, {"ownerKey": []}],
}


class Resource(flask_smorest.Blueprint):  # type: ignore[misc]
    ARGUMENTS_PARSER = Parser()

    def __init__(self, name: str, description: str, game: str | None = None) -> None:
        super().__init__(name, __name__, url_prefix="/api/v1", description=description)
        self._game = game

    def operation(
        self,
        route: str,
        operation_id: str,
        access: Access,
        *,
        body: type[Schema] | None = None,
        query: type[Schema] | None = None,
        reply: type[Schema] | None = Session,
        status: int = 200,
        move: bool = False,
        refusals: str = "",
        doc: Json | None = None,
        admits_itself: bool = False,
        unlimited: bool = False,
    ) -> Callable[[View], View]:
        """The view gets the Call, then the path's parameters and the body's or query's fields by name.

        `refusals` names, with spaces between them, the error codes that do not follow from the rest.
        """
        method, path = route.split(" ")

        def register(view: View) -> View:
            @wraps(view)
            def answered(call: Call, **named: object) -> object:
                return call.answer(view(call, **named))

            parsed = self.response(status, reply)(answered)
            if query:
                parsed = self.arguments(query(), location="query", as_kwargs=True)(parsed)
            if body:
                needed = any(field.required for field in body().fields.values())
                parsed = self.arguments(body(), required=needed, as_kwargs=True)(parsed)
            codes = [*refusals.split(), *_shared_conflicts(method, path, move, self._game)]
            described = _describe(method, path, access, move, bool(body or query), codes, unlimited)
            summary, _, rest = (view.__doc__ or "").strip().partition("\n")
            description = " ".join(f"{rest} {access.value}".split())
            if codes:
                description += f"\n\nRefusals: {', '.join(f'`{code}`' for code in codes)}."
            documented = self.doc(
                operationId=operation_id, summary=summary, description=description, **described
            )
            apidoc = self.doc(**(doc or {}))(documented(parsed))._apidoc

            @wraps(view)
            def admitted(**named: Any) -> object:
                call = Call(access, status, move)
                if access in (Access.OPEN, Access.CREATOR) and not unlimited:
                    call.count_against_address()
                if not admits_itself:
                    call.admit(named.pop("session_id", None), self._game)
                return parsed(call, **named)

            admitted._apidoc = apidoc  # type: ignore[attr-defined]
            self.add_url_rule(path, operation_id, admitted, methods=[method])
            return view

        return register


def _shared_conflicts(method: str, path: str, move: bool, game: str | None) -> list[str]:
    possible = {
        "stale_revision": move,
        "wrong_game": game is not None,
        "limit_reached": method != "GET" and path.startswith(f"{SESSION}/"),
    }
    return [code for code in possible if possible[code]]


def _describe(
    method: str, path: str, access: Access, move: bool, parses: bool, codes: Sequence[str], unlimited: bool
) -> Json:
    statuses = {500, *(_STATUS_OF[code] for code in codes)}
    headers = []
    if not unlimited:
        statuses.add(503)
    if access in (Access.OPEN, Access.CREATOR) and not unlimited:
        statuses.add(429)
    if access is not Access.OPEN:
        statuses |= {401, 403}
    if "<" in path:
        statuses.add(404)
    if parses:
        statuses.add(422)
    if method != "GET":
        statuses |= {400, 408, 413, 415, 422}
    if method != "GET" and (access is not Access.OPEN or path == "/joins"):
        headers.append("RandomIdempotencyKey" if path in _ADMISSIONS else "IdempotencyKey")
    if move:
        headers.append("BasedOnRevision")
    return {
        "security": _SECURITY.get(access, _DEVICE),
        "x-headers": headers,
        "responses": {status: f"Error{status}" for status in sorted(statuses)},
    }
