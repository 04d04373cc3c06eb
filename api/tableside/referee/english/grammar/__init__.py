"""From tokens to parses."""
