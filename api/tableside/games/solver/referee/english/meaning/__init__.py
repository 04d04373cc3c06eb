"""From parses to one formula, or a refusal. It sees tokens, and never the text."""
