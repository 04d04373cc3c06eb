"""The wire contract of the API, written by hand. It imports nothing of the server."""
