"""Accepting connections on Windows.

There asyncio closes the listening socket for good when one phone resets its connection while it is being
accepted (CPython issue 93821). Its other loop has no such fault, but can watch only 512 sockets.
"""

import asyncio
import socket
import sys
from collections.abc import Callable
from contextlib import suppress

NEEDED = sys.platform == "win32"
_PAUSE_SECONDS = 0.01


async def accept_forever(listener: socket.socket, new_protocol: Callable[[], asyncio.Protocol]) -> None:
    loop = asyncio.get_running_loop()
    listener.setblocking(False)
    while True:
        try:
            connection, _ = await loop.sock_accept(listener)
        except OSError:
            await asyncio.sleep(
                _PAUSE_SECONDS
            )  # A cause that lasts, such as too many sockets, must not spin.
            continue
        with suppress(OSError):
            await loop.connect_accepted_socket(new_protocol, connection)
