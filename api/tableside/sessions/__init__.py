"""Sessions of any game: their routes, services and exports."""
