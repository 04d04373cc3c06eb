"""The routes for sessions, devices, exports and decks that every game shares."""
