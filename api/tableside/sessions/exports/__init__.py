"""A session as a file: its log in JSON, its score sheet and its BG Stats links."""
