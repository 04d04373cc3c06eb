"""Files in and out: decks, session exports and score sheets."""
