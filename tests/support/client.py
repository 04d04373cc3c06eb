"""A client of the API, in process or over HTTP, which holds each response to the contract."""

import json
from dataclasses import dataclass
from typing import Any

import httpx

from tests.support.contract import check_response


@dataclass
class Reply:
    status: int
    headers: Any
    content: bytes
    body: Any

    def ok(self):
        assert self.status < 300, self.body
        return self.body

    def refused(self, status, code, rule=None):
        assert (self.status, self.body.get("code")) == (status, code), self.body
        if rule:
            assert self.body["rule"] == rule, self.body
        return self.body


class Client:
    """`target` is a Flask app or a server's address. Paths are under /api/v1."""

    def __init__(self, target, token=None, observer=None):
        self._http = target if isinstance(target, httpx.Client) else _connect(target)
        self.token = token
        self.observer = observer

    def using(self, token):
        return Client(self._http, token, self.observer)

    def send(self, method, path, body=None, *, headers=None, content=None):
        path = path if path.startswith("/api/") else f"/api/v1{path}"
        sent = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        if body is not None or content is not None:
            sent["Content-Type"] = "application/json"
        content = json.dumps(body).encode() if body is not None else content
        response = self._http.request(method, path, content=content, headers={**sent, **(headers or {})})
        media_type = response.headers.get("Content-Type", "").partition(";")[0]
        parsed = None
        if response.content:
            parsed = response.json() if media_type.endswith("json") else response.text
        check_response(method, path.partition("?")[0], response.status_code, media_type, parsed)
        if self.observer:
            self.observer(method, path, body, response.status_code, media_type, parsed)
        return Reply(response.status_code, response.headers, response.content, parsed)

    def get(self, path, **options):
        return self.send("GET", path, **options).ok()

    def post(self, path, body=None, **options):
        return self.send("POST", path, body, **options).ok()


def _connect(target):
    if isinstance(target, str):
        return httpx.Client(base_url=target, timeout=60, trust_env=False, verify=False)
    return httpx.Client(base_url="http://localhost", transport=httpx.WSGITransport(target), trust_env=False)
