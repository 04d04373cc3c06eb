"""Unsolved's routes."""
