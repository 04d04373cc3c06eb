# What a rule says that low, high and number cards are. Functions are in meaning/glosses.py.

names:
  means: "[COMMA] [AND] VAGUE [CARD] (VERB|EQUAL) NUMS"

entries:
  - match: <(ONLY) &(.plural) ATTR.generic <end>|<sentence> &(.plural) ATTR.generic &(ONLY <end>)
    into: $0:VAGUE=number
    example: Only numbers
    refused: true

  - match: KIND ATTR CARD !(OPEN)
    by: kind_of_number
    example: Even number cards only.
    refused: true

  - match: "!<(KIND|CMP|SAME|DIFFERENT|EQUAL) {ATTR.generic} !(.possessive) {CARD}"
    into: $1:VAGUE=number $2
    example: Alternate face cards (J, Q, K) with number cards (A-10).

  - match: VAGUE [CARD|ATTR] OPEN [ATTR] NUMS CLOSE
    by: define
    example: Only low cards (Ace through 7).

  - match: <(BEGIN|ONLY) VAGUE (CARD|ATTR) ([ONLY] COLON|COMMA) NUMS <end>
    by: define
    example: "accept only small cards only: ace through six."

  - match: COMMA THAT <means> [<means>] <end>|OPEN <means> [<means>] CLOSE
    by: define_afterwards
    example: Alternate high and low cards, where high is 8-K and low is A-7
