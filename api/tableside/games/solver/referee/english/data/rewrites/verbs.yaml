# Asides in brackets, and runs of verbs. Functions are in tokens/small_words.py.

entries:
  - match: "!<(BEGIN|STOP) GROUP <end>"
    by: aside
    example: Alternate colours (the first card is always accepted).

  - match: GROUP
    by: that_is
    example: go up by 1 (for example, 5 then 6)

  - match: <sentence> {VERB.no (<trait>|CARD|OR|COMMA)+? (COMMA|AND)} {(<trait>)+ [CARD]} {ONLY} <end>
    into: $1 $3 $2
    example: No face cards, red only

  - match: <(VALUE|KIND|NUMS|CARD) (AFTER|IN) (<trait>|OR|CARD|POSITION)+ ONLY <end>
    by: only_at_the_end
    example: Kings after queens only
    refused: true

  - match: ONLY <end>
    into: ""
    example: BLACK CARDS ONLY!

  - match: NOTHING
    into: $0:VERB.not.no $0:CARD.not.no
    example: none

  - match: "{SAME} {VERB} {ATTR NOR}"
    into: $2 $1 $3
    example: The card shares neither suit nor rank with the card before it.

  - match: ATTR [OF] ATTR
    by: parity_of
    example: The parity of the rank must differ from that of the preceding card.

  - match: ANYTHING
    into: $0:CARD.any
    example: Anything goes except diamonds.

  - match: >-
      !(.verb|.two) ({EQUAL [TO|FROM|THAN]}|{DIFFERENT [TO|FROM|THAN]}) &(<trait>
      !(PLUS|MINUS|DASH|TIMES|MOD|CMP))
    into: $1:VERB $2:VERB.not
    example: Rank mod 3 equals 1.

  - match: "[(ONLY|EITHER|BOTH|VERB)+] VERB [(ONLY|EITHER|BOTH|VERB)+]"
    by: one_verb
    example: Rank mod 3 equals 1.

  - match: "!(.play) VERB.not EACH"
    refuse: NOT_ALL
    example: not all cards are red
    refused: true

  - match: <(VALUE|KIND|NUMS|CARD|ATTR|REF) KIND=even &(IF|AFTER)
    refuse: EVEN_IF
    example: play red even if the last card is red
    refused: true

  - match: ONLY <in sentence>
    by: as_mark
    example: Only black cards are good.

  - match: IF [IT] VERB.not &(COMMA|THEN)
    into: $0:OTHERWISE
    example: if the card two back is even, red, if not, black

  - match: <(VERB) COLON
    into: ""
    example: "The pattern is: red, red, black, repeating."
