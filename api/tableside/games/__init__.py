"""The rules of each game: pure, with no Flask, database, clock or randomness."""
