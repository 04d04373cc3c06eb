# Lists in brackets that only spell out the word before them. Functions are in meaning/glosses.py.

names:
  value: "[ATTR] (VALUE|KIND|NUMS)"
  gloss: OPEN [THATIS [COMMA]] <value> [([COMMA] [AND|OR|THAN] <value>)+] CLOSE

entries:
  - match: (DIFFERENT.verb|ALTERNATE) ATTR OPEN VALUE [COMMA] VALUE ([COMMA] [AND] VALUE)+ CLOSE
    by: list_or_cycle
    example: Change suit (hearts, spades, clubs, diamonds)
    refused: true

  - match: "[NON] (VALUE|KIND|NUMS) [CARD|ATTR] <gloss>"
    by: gloss
    example: Card must be black (♠ or ♣).

  - match: "!<(VALUE|KIND|NUMS) ATTR [OF ATTR] <gloss>"
    by: gloss
    example: The parity (odd/even) of the rank must differ from that of the preceding card.
