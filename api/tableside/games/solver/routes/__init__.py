"""SOLVER's routes."""
