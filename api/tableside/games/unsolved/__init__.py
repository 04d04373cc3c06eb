"""Unsolved: Hunt for the Truth, a picture mystery in three chapters."""
