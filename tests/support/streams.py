"""Raw connections to a test server, for what an HTTP library would hide."""

import http.client
import json
import socket
from contextlib import closing


class Stream:
    def __init__(self, server, session_id, token):
        self._connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=60)
        self._connection.request(
            "GET", f"/api/v1/sessions/{session_id}/stream", headers={"Authorization": f"Bearer {token}"}
        )
        self.response = self._connection.getresponse()

    def next(self):
        """The next Session, or None if the stream has ended."""
        fields = {}
        while line := self.response.readline().decode():
            name, _, value = line.rstrip("\n").partition(": ")
            fields[name] = value
            if name == "data":
                session = json.loads(value)
                assert (fields["event"], fields["id"]) == ("session", str(session["revision"]))
                return session
        return None

    def close(self):
        self.response.close()
        self._connection.close()


def following(server, phone, token=None):
    return closing(Stream(server, phone.id, token or phone.client.token))


def half_sent(server, request):
    connection = socket.create_connection(("127.0.0.1", server.port), timeout=60)
    connection.sendall(request)
    return connection
