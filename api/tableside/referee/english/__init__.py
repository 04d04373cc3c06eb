"""From a player's words to a formula, and back."""
