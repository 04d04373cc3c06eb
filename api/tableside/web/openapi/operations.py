"""Each operation in the document, completed from what its route's decorators say."""

from copy import deepcopy
from typing import Any

from apispec import BasePlugin
from flask import Flask
from werkzeug.routing import Rule

from tableside.core.table import Json
from tableside.sessions.services.access import Access
from tableside.translation import ENGLISH
from tableside.web.routing import PREFIX, SESSION, Blueprint, Traits, traits_of
from tableside_schemas.contract import Contract
from tableside_schemas.problems import codes_of

_DEVICE: list[Json] = [{"deviceToken": []}]
_SECURITY: dict[Access, list[Json]] = {
    Access.OPEN: [],
    Access.CREATOR: [{}, {"ownerKey": []}],
    Access.STARTER: [{}, {"ownerKey": []}, {"groupKey": []}],
    Access.GROUP: [{"groupKey": []}, {"ownerKey": []}],
    Access.ORGANISER: [{"groupKey": []}, {"ownerKey": []}],
    Access.KEY: [{"ownerKey": []}, {"groupKey": []}],
    Access.CHALLENGE: [{"challengeKey": []}],
    Access.OWNER: [{"ownerKey": []}],
    Access.VIEWER: [*_DEVICE, {"watchKey": []}, {"watchKeyInQuery": []}, {"ownerKey": []}],
    Access.KEEPER: [*_DEVICE, {"ownerKey": []}],
}
_SESSION_ID = {"session_id": {"description": "The Session's `id`."}}
_READING_ORDER = ("operationId", "summary", "description", "tags", "security", "parameters", "requestBody")


class OperationsPlugin(BasePlugin):
    def __init__(self, app: Flask, contract: Contract, examples: Json) -> None:
        self._flask = app
        self._contract = contract
        self._examples = examples
        self._status_of = {code: status for status, codes in codes_of(contract).items() for code in codes}

    def path_helper(
        self, path: Any = None, operations: Any = None, parameters: Any = None, **kwargs: Any
    ) -> None:
        described = {**_SESSION_ID, **self._blueprint(kwargs["rule"]).path_parameters}
        for parameter in parameters:
            parameter.update(deepcopy(described[parameter["name"]]))

    def operation_helper(self, path: Any = None, operations: Any = None, **kwargs: Any) -> None:
        for method, operation in operations.items():
            completed = self._completed(operation, kwargs["rule"], writes=method != "get")
            operations[method] = {
                key: completed[key] for key in _READING_ORDER if key in completed
            } | completed

    def _blueprint(self, rule: Rule) -> Blueprint:
        blueprint = self._flask.blueprints[rule.endpoint.partition(".")[0]]
        assert isinstance(blueprint, Blueprint)
        return blueprint

    def _completed(self, operation: Json, rule: Rule, writes: bool) -> Json:
        name, traits = rule.endpoint.partition(".")[2], traits_of(self._flask.view_functions[rule.endpoint])
        assert traits.access
        codes = self._refusals(name, rule, traits, writes)
        description = " ".join(
            f"{operation.get('description', '')} {ENGLISH.sentence(traits.access.value)}".split()
        )
        if codes:
            description += f"\n\nRefusals: {', '.join(f'`{code}`' for code in codes)}."
        statuses = _common_errors(rule, traits, writes) | {self._status_of[code] for code in codes}
        statuses |= {status for status in operation["responses"] if status >= 400}
        responses = operation["responses"] | {status: f"Error{status}" for status in statuses}
        if parameters := _with_headers(operation.get("parameters", []), traits, writes):
            operation["parameters"] = parameters
        self._add_examples(name, request=operation.get("requestBody", {}), response=responses[min(responses)])
        return operation | {
            "operationId": name,
            "description": description,
            "security": operation.get("security", _SECURITY.get(traits.access, _DEVICE)),
            "responses": dict(sorted(responses.items())),
        }

    def _refusals(self, name: str, rule: Rule, traits: Traits, writes: bool) -> list[str]:
        in_session = rule.rule.startswith(f"{PREFIX}{SESSION}/")
        implied = {
            "stale_revision": traits.move,
            "wrong_game": in_session and self._blueprint(rule).game is not None,
            "limit_reached": in_session and writes,
        }
        of_games = (code for game in self._contract.games for code in game.refusals.get(name, ()))
        return list(dict.fromkeys([*traits.refusals, *of_games, *filter(implied.get, implied)]))

    def _add_examples(self, name: str, **parts: Json) -> None:
        for part, holder in parts.items():
            examples = self._examples.get(name, {}).get(part, {})
            for media_type, content in holder.get("content", {}).items():
                if media_type in examples:
                    content["example"] = examples[media_type]


def _common_errors(rule: Rule, traits: Traits, writes: bool) -> set[int]:
    statuses = {500}
    if traits.rate_limited:
        statuses |= {429, 503} if traits.access and traits.access.may_be_anyone else {503}
    if traits.access is not Access.OPEN:
        statuses |= {401, 403}
    if rule.arguments:
        statuses.add(404)
    if writes:
        statuses |= {400, 408, 413, 415, 422, 429}
    return statuses


def _with_headers(parameters: list[Json | str], traits: Traits, writes: bool) -> list[Json | str]:
    """A name stands for one of the document's components."""
    headers = traits.headers
    if (
        writes
        and traits.access not in (Access.OPEN, Access.GROUP, Access.ORGANISER)
        and "RandomIdempotencyKey" not in headers
    ):
        headers += ("IdempotencyKey",)
    return [*parameters, *headers, *(["BasedOnRevision"] if traits.move else [])]
