"""The routes for a group's members, decks, sessions and standings."""
