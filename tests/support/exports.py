"""Edited exports, with a checksum to match so that the import has to find the fault itself."""

from tableside.sessions.exports.session_file import checksum


def import_refusal(client, document):
    reply = client.send("POST", "/imports", {**document, "checksum": checksum(document)})
    return reply.refused(422, "invalid_export")["detail"]


def refused_import(table, tamper):
    """The reason for refusing this table's export. `tamper` gets the document and its events."""
    document = table.get("/export")
    tamper(document, [event for entry in document["log"] for event in entry.get("events", ())])
    return import_refusal(table.client, document)


def first(events, kind):
    return next(fields for name, fields in events if name == kind)
