"""One folder for each game. Only `tableside.registry` imports them."""
