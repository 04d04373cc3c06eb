"""The ASGI app: reads each body, hands the request to a batch or a thread, and keeps streams open."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, MutableMapping
from contextlib import nullcontext, suppress
from functools import partial
from typing import Any

from flask import Flask
from werkzeug.exceptions import HTTPException

from tableside import limits
from tableside.core.errors import Refusal, Unavailable
from tableside.core.messages import say
from tableside.server import wsgi
from tableside.server.batches import Batches
from tableside.server.collector import Collector
from tableside.server.protocol import ARRIVED, CONNECTION
from tableside.server.streams import Stream, Streams
from tableside.server.threads import Lanes, Threads
from tableside.sessions.routes.sessions import KEEP_STREAMING
from tableside.sessions.services.access import Caller
from tableside.web import problems
from tableside.web.bodies import body_limit
from tableside.web.feed import Feed
from tableside.web.headers import API_HEADERS
from tableside.web.replies import language_of
from tableside.web.routing import PREFIX, Lane, Traits, traits_of

Message = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]

_SMALL_BODY = 16_000
_OF_A_SESSION = f"{PREFIX}/sessions/"


class _Gone(Exception):
    """The client hung up before its request was complete."""


class Gateway:
    def __init__(self, app: Flask) -> None:
        self._app = app
        self._lanes = Lanes()
        self._routes = app.url_map.bind("")
        self._held_bytes = 0
        self.streams = Streams()
        services = app.extensions["tableside"]
        self._batches = Batches(services.writes)
        self._collector = Collector()
        services.sessions.listeners += self.streams.publish, self._collector.note_change
        services.follow_other_servers(self.streams.watched)

    async def __call__(self, scope: wsgi.Scope, receive: Receive, send: Send) -> None:
        chunks: list[bytes] = []
        try:
            await self._read_body(scope, receive, chunks)
            request = partial(wsgi.call, self._app, scope, body := b"".join(chunks))
            large = len(body) > _SMALL_BODY
            if not large and _may_be_a_move(scope) and (answer := await self._batches.run(request)):
                return await _send(send, answer)
            route, parameters = self._route(scope["method"], scope["path"])
            threads = self._lanes.threads_for(route, large)
            if route.lane is Lane.STREAM and scope["method"] == "GET":
                with self.streams.subscribed(parameters["session_id"]) as stream:
                    return await self._stream(stream, threads, scope, send)
            await _send(send, await threads.run(request))
        except Refusal as refusal:
            response = problems.problem(refusal, language_of(wsgi.environ_for(scope, b"")))
            headers = wsgi.encoded([*response.headers, *API_HEADERS])
            await _send(send, wsgi.Answer(refusal.status, headers, response.get_data()))
        except _Gone:
            pass
        finally:
            self._held_bytes -= sum(map(len, chunks))

    async def collect_garbage(self) -> None:
        while True:
            for step in (*[self._collector.in_between] * 4, self._collector.each_second):
                await asyncio.sleep(1 / 5)
                step(self._lanes.has_long_work)

    def _route(self, method: str, path: str) -> tuple[Traits, Mapping[str, Any]]:
        """What the route declares, and the parameters in its path."""
        try:
            endpoint, parameters = self._routes.match(path, method)
        except (HTTPException, ValueError):  # Flask will answer with the error, which is quick.
            return Traits(), {}
        return traits_of(self._app.view_functions[endpoint]), parameters

    async def _read_body(self, scope: wsgi.Scope, receive: Receive, chunks: list[bytes]) -> None:
        limit, size = body_limit(scope["path"]), 0
        if any(name == b"content-length" and int(value) > limit for name, value in scope["headers"]):
            raise problems.too_large(limit)
        arrived = ARRIVED in scope.get("state", ())
        try:
            async with nullcontext() if arrived else asyncio.timeout(limits.UPLOAD_SECONDS):
                while True:
                    message = await receive()
                    if message["type"] != "http.request":
                        raise _Gone
                    chunks.append(message.get("body", b""))
                    size += len(chunks[-1])
                    self._held_bytes += len(chunks[-1])
                    if size > limit:
                        raise problems.too_large(limit)
                    # Moves are small, and get through however many large uploads are stuck.
                    if size > _SMALL_BODY and self._held_bytes > limits.UPLOADS_IN_MEMORY_BYTES:
                        raise Unavailable(
                            "server_busy", say("Too many large uploads are under way. Try again.")
                        )
                    if not message.get("more_body"):
                        return
        except TimeoutError:
            detail = say(
                "The request did not arrive within {seconds} seconds.", seconds=limits.UPLOAD_SECONDS
            )
            raise problems.with_status(408, "upload_timeout", detail) from None

    async def _stream(self, stream: Stream, threads: Threads, scope: wsgi.Scope, send: Send) -> None:
        """Flask checks the caller and writes the first event; the rest follow from here."""
        opened: list[tuple[Caller, Feed]] = []
        more = {KEEP_STREAMING: lambda caller, feed: opened.append((caller, feed))}
        answer = await threads.run(partial(wsgi.call, self._app, scope, b"", more))
        connection = scope["state"][CONNECTION]()
        if not (opened and connection):
            await _send(send, answer)
            return
        headers = [header for header in answer.headers if header[0] != b"content-length"]
        # A phone that has stopped reading would block a write for ever.
        with suppress(TimeoutError):
            async with asyncio.timeout(limits.STREAM_SECONDS + 5):
                await send({"type": "http.response.start", "status": answer.status, "headers": headers})
                await send({"type": "http.response.body", "body": answer.body, "more_body": True})
                del answer, headers  # Neither should be held for the life of the stream.
                await stream.follow(*opened.pop(), connection)
                await send({"type": "http.response.body", "body": b""})


def _may_be_a_move(scope: wsgi.Scope) -> bool:
    """Any write to a session is tried in a batch. One that cannot join it starts again on a thread."""
    return scope["method"] not in ("GET", "HEAD", "OPTIONS") and scope["path"].startswith(_OF_A_SESSION)


async def _send(send: Send, answer: wsgi.Answer) -> None:
    await send({"type": "http.response.start", "status": answer.status, "headers": answer.headers})
    await send({"type": "http.response.body", "body": answer.body})
