"""Unsolved: its rules and routes."""
