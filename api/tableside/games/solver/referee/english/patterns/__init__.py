"""The notation of the data files, and how its patterns are found in a text."""
