"""Nim, as the smallest example of a game: players take 1 to 3 stones in turn, and the last stone wins."""
