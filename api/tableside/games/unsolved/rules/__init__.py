"""The rules of Unsolved, a picture mystery in three chapters, as pure functions."""
