# Numbers with their bounds, ranges and lists. Functions are in tokens/numbers.py.

names:
  inclusive: "[[COMMA] INCLUSIVE|OPEN INCLUSIVE CLOSE]"
  sums: PLUS|MINUS|DASH|TIMES|MOD
  side: >-
    (CARD|REF|ATTR|OF|POSITION) [(CARD|REF|ATTR|OF|POSITION) [(CARD|REF|ATTR|OF|POSITION)
    [CARD|REF|ATTR|OF|POSITION]]]

entries:
  - match: "{BAR} {<side>} {DASH|MINUS} {<side>} BAR|{BAR} OPEN {<side>} {DASH|MINUS} {<side>} CLOSE"
    into: $1:FOLD=gap $1:BETWEEN $2 $3:AND $4 $5:FOLD=gap $5:BETWEEN $6 $7:AND $8
    example: "|rank - previous rank| ≤ 5"

  - match: <sentence> DIVIDE <side> BY NUM (STOP|COLON|COMMA) (_)+
    by: remainder_table
    example: Divide the last card by 2. If the remainder is 1 play a club, if 0 a spade.

  - match: REMAINDER [IF] {<side>} [VERB] {DIVIDED} {NUM}
    into: $1 $2:MOD $3
    example: The remainder when the rank is divided by 4 is 1

  - match: OUTSIDE &(NUM (TO|DASH|THROUGH))
    into: VERB.not
    example: The rank has to be outside the range 5 to 9

  - match: "!<(NUM|ATTR|REF|CARD|POSITION|CLOSE) DASH NUM"
    by: negative
    example: +1 or -1

  - match: (BETWEEN NUM (AND|TO|DASH|THROUGH)|[FROM] NUM (TO|DASH|THROUGH|ETC)) NUM <inclusive>
    by: number_range
    example: Ranks A-3 or J-K

  - match: (BY|NUM [PLACES|ATTR] [COMMA] (AND|BUT)) VERB CMP &([THAN] NUM)
    by: further_bound
    example: The rank must change by not more than 2 going up or down.

  - match: VERB CMP &(THAN|NUM)
    by: negated_comparative
    example: red and no more than 7

  - match: NUM CMP ATTR CMP NUM
    by: both_sides
    example: Valid when 3 < rank < 11.

  - match: NUM (OR|AND) CMP !([ATTR|CARD] (THAN|TO|BY|REF|NUM))
    by: bound_after
    example: Sevens and up (ace low)

  - match: NUM (PLUS !(NUM|ATTR|REF|CARD|POSITION|OPEN|FOLD|THAT|ITS)|[AND] ONWARDS)
    by: bound_after
    example: 8+

  - match: (CMP [THAN|TO]|THROUGH) NUM (!(<sums>)|&(TIMES (STOP|END|INROW|ONTRACK)))
    by: bound_before
    example: Cards below 8 (ace is low)

  - match: NUM [COMMA] OR NUM &([PLACES|ATTR] (CMP|AWAY))
    by: card_or_distance
    example: a king or one higher
    refused: true

  - match: NUM
    by: single
    example: No aces or kings

  - match: NUMS ([COMMA] [AND|OR] NUMS)+
    by: number_list
    example: No aces or kings

  - match: NUMS [COMMA] (AND|BUT) NUMS !(CMP)
    by: two_bounds
    example: above 3 but below jack

  - match: NUMS !(.verb) (CMP=>|CMP=<) THAN MULTIPLE NUMS
    by: off_a_multiple
    example: 2 more than a multiple of 5
