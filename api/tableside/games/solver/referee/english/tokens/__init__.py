"""From text to tokens: the lexer, and rewrites that make one token of several."""
