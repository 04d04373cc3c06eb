"""Unsolved's part of the API."""
