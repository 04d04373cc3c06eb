"""uvicorn's HTTP protocol, mended so that no request is both acted on and answered with an error.

It also lets a stream write straight to its connection, where ASGI would wake a task for each event.
uvicorn's other parser, h11, reads the body of an upgrade request, but makes a move about 8% slower.
"""

import weakref
from collections.abc import Callable
from typing import Any

import httptools
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol, RequestResponseCycle

CONNECTION = "tableside.connection"
"""Where a request's `state` has a weak reference to its Protocol."""
ARRIVED = "tableside.arrived"
"""Is in a request's `state` once all of its body is here."""


class Protocol(HttpToolsProtocol):
    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._last_whole: RequestResponseCycle | None = None
        self._head_to_repeat = b""
        self.app_state = {CONNECTION: weakref.ref(self)}
        self.on_change: Callable[[], None] | None = None
        """Called when the connection has closed, or become writable again."""

    @property
    def closed(self) -> bool:
        return self.transport.is_closing()

    @property
    def writable(self) -> bool:
        return not (self.flow.write_paused or self.closed)

    def write_chunk(self, data: bytes) -> None:
        """For a reply that has begun, and has no stated length."""
        self.transport.write(b"%x\r\n%b\r\n" % (len(data), data))

    def resume_writing(self) -> None:
        super().resume_writing()
        if self.on_change:
            self.on_change()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        if self.on_change:
            self.on_change()

    def data_received(self, data: bytes) -> None:
        """Java's HttpClient and `curl --http2` offer `Upgrade: h2c`, and httptools then skips the body.

        A server may ignore the offer, so the request is parsed again without it.
        """
        self._unset_keepalive_if_required()
        while data:
            try:
                self.parser.feed_data(data)
                return
            except httptools.HttpParserUpgrade as stop:
                data, self._head_to_repeat = self._head_to_repeat + data[stop.args[0] :], b""
                self.parser = httptools.HttpRequestParser(self)
                self.parser.set_dangerous_leniencies(lenient_data_after_close=True)  # As uvicorn does.
            except httptools.HttpParserError:
                self._refuse_the_rest()
                return

    def on_headers_complete(self) -> None:
        if not (self.parser.should_upgrade() and any(name == b"upgrade" for name, _ in self.headers)):
            super().on_headers_complete()
            return
        version = self.parser.get_http_version().encode()
        lines = [b"%s %s HTTP/%s" % (self.parser.get_method(), self.url, version)]
        lines += [b"%s: %s" % header for header in self.headers if header[0] != b"upgrade"]
        self._head_to_repeat = b"\r\n".join([*lines, b"", b""])

    def on_message_complete(self) -> None:
        if not self._head_to_repeat:
            self._last_whole = self.cycle
            self.scope["state"][ARRIVED] = True
            super().on_message_complete()

    def _refuse_the_rest(self) -> None:
        """A 400 sent now would be taken for the answer to a whole request that is being acted on."""
        if self._last_whole and not self._last_whole.response_complete:
            self._last_whole.keep_alive = False
        else:
            self.send_400_response("Invalid HTTP request received.")
