"""SOLVER's part of the API."""
