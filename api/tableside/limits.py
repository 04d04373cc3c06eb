"""The server's limits, each well above real use. docs/hosting.md lists them for users."""

BODY_BYTES = 1_000_000
IMPORT_BYTES = 16_000_000
NESTING = 32
UPLOAD_SECONDS = 30
UPLOADS_IN_MEMORY_BYTES = 48_000_000

WRITES_A_SESSION = 20_000
BYTES_A_SESSION = 12_000_000
SPARE_WRITES = 1_000
"""A full session still takes this many reveals and changes of seat, so that it can be exported."""
DEVICES_A_SESSION = 200

MEMBERS_A_GROUP = 200
SESSIONS_A_GROUP = 5_000
DECKS_A_GROUP = 20
TABLES_A_CHALLENGE = 100

STREAMS = 10_000
STREAMS_A_SESSION = 2_000
STREAM_SECONDS = 90
"""A vanished phone stays subscribed, so streams end. A host that only listens is seen at each reconnect."""
HEARTBEAT_SECONDS = 15
HOST_AWAY_SECONDS = 120

OPEN_REQUESTS_A_MINUTE = 1_200
WRONG_CODES_A_MINUTE = 10
STORED_MEGABYTES_A_DAY = 100
"""By one address, in new games, groups and decks, and as much again in moves."""
DECK_BYTES = 500_000
"""Twice a deck of 512 cards with eight long words each."""

REFEREE_SECONDS = 1.5
LOCK_SECONDS = 2.0

WORKBOOK_BYTES = 8_000_000
"""Of a workbook's parts, once unpacked."""
WORKBOOK_CELLS = 250_000
"""Of all its sheets, from A1 to the last filled row and column of each."""
