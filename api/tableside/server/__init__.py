"""Serving: uvicorn, with Flask on threads and only the streams on the event loop."""
