"""Serving: uvicorn, with moves and streams on the event loop, and all else on threads."""
