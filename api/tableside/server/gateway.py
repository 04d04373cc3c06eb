"""The ASGI app: reads each body, hands the request to a batch or a thread, and keeps streams open."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, MutableMapping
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
from tableside.server.streams import Stream, Streams
from tableside.server.threads import Lanes
from tableside.sessions.routes.sessions import KEEP_STREAMING
from tableside.sessions.services.access import Caller
from tableside.web import problems
from tableside.web.bodies import body_limit
from tableside.web.feed import Feed
from tableside.web.headers import API_HEADERS
from tableside.web.replies import language_of
from tableside.web.routing import Lane, Traits, traits_of

Message = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]

_SMALL_BODY = 16_000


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
            route, parameters = self._route(scope["method"], scope["path"])
            if route.lane is Lane.STREAM and scope["method"] == "GET":
                with self.streams.subscribed(parameters["session_id"]) as stream:
                    return await self._stream(stream, route, wsgi.environ_for(scope, b""), receive, send)
            await _send(send, await self._answer(route, parameters, scope, b"".join(chunks)))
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
            await asyncio.sleep(1)
            self._collector.each_second(self._lanes.has_long_work)

    def _route(self, method: str, path: str) -> tuple[Traits, Mapping[str, Any]]:
        """What the route declares, and the parameters in its path."""
        try:
            endpoint, parameters = self._routes.match(path, method)
        except (HTTPException, ValueError):  # Flask will answer with the error, which is quick.
            return Traits(), {}
        return traits_of(self._app.view_functions[endpoint]), parameters

    async def _answer(
        self, route: Traits, parameters: Mapping[str, Any], scope: wsgi.Scope, body: bytes
    ) -> wsgi.Answer:
        def request() -> wsgi.Answer:
            return wsgi.call(self._app, wsgi.environ_for(scope, body))

        large = len(body) > _SMALL_BODY
        writes = "session_id" in parameters and scope["method"] not in ("GET", "HEAD", "OPTIONS")
        if writes and route.lane is Lane.MOVES and not large and (answer := await self._batches.run(request)):
            return answer
        return await self._lanes.threads_for(route, large).run(request)

    async def _read_body(self, scope: wsgi.Scope, receive: Receive, chunks: list[bytes]) -> None:
        limit, size = body_limit(scope["path"]), 0
        if any(name == b"content-length" and int(value) > limit for name, value in scope["headers"]):
            raise problems.too_large(limit)
        try:
            async with asyncio.timeout(limits.UPLOAD_SECONDS):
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

    async def _stream(
        self, stream: Stream, route: Traits, environ: dict[str, Any], receive: Receive, send: Send
    ) -> None:
        """Flask checks the caller and writes the first event; the rest follow from here."""
        opened: list[tuple[Caller, Feed]] = []

        def keep_streaming(caller: Caller, feed: Feed) -> None:
            opened.append((caller, feed))

        def write(data: bytes) -> Awaitable[None]:
            return send({"type": "http.response.body", "body": data, "more_body": True})

        async def notice_hang_up() -> None:
            await receive()
            stream.offer(None)

        environ[KEEP_STREAMING] = keep_streaming
        answer = await self._lanes.threads_for(route, False).run(partial(wsgi.call, self._app, environ))
        if not opened:
            return await _send(send, answer)
        headers = [header for header in answer.headers if header[0] != b"content-length"]
        await send({"type": "http.response.start", "status": answer.status, "headers": headers})
        await write(answer.body)
        del answer, headers
        environ.clear()  # None of these should be held for the life of the stream.
        hang_up = asyncio.create_task(notice_hang_up())
        try:
            # A phone that stopped reading blocks a write for ever, so the stream's own end is not enough.
            async with asyncio.timeout(limits.STREAM_SECONDS + 5):
                await stream.follow(*opened.pop(), write)
                await send({"type": "http.response.body", "body": b""})
        except TimeoutError:
            pass
        finally:
            hang_up.cancel()


async def _send(send: Send, answer: wsgi.Answer) -> None:
    await send({"type": "http.response.start", "status": answer.status, "headers": answer.headers})
    await send({"type": "http.response.body", "body": answer.body})
