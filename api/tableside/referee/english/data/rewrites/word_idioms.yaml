# Turns of speech that must be plain before cards and numbers are found. Functions are in tokens/idioms.py.

entries:
  - match: "{!(.verb) (CMP=<|CMP=>) &(NUM.one) <(.article)} {NUM} !(PLACES|ATTR|BACK|CARD|CMP|AWAY)"
    into: $1 $2:CARD
    example: On a red card play a higher one, otherwise a lower one

  - match: "!(.verb) (CMP=<|CMP=>) {NUM.one} !(PLACES|ATTR|BACK|CARD|CMP|AWAY)"
    refuse: ONE_IS_UNCLEAR
    example: go higher one
    refused: true

  - match: <(VERB) NUM.one OF &((NUM|VALUE) (COMMA|OR|AND))
    into: ""
    example: The suit has to be one of hearts, clubs

  - match: ONEOF=false &(LAST)
    into: $0:ANY
    example: The suit must match at least one of the previous two cards.

  - match: <(VERB) ALSO
    into: VERB.always
    example: Red cards only. Kings are also allowed.

  - match: <(VERB) {GOOD|PLAYED} ANYTIME
    into: VERB.always $1
    example: Alternate colours, but a king can be played at any time

  - match: STOP &(EXCEPT|UNLESS)
    into: COMMA
    example: Cards must be even. Except queens.

  - match: OPEN {EXCEPT (VALUE|KIND|NUM|CARD|AND|OR|COMMA)+} CLOSE <end>
    into: $1
    example: even cards (except queens)

  - match: <clause> [EACH] KIND CARD ONTRACK &(VERB)
    refuse: POSITIONS_OR_VALUES
    example: Even-numbered cards in the sequence must be red.
    refused: true

  - match: NEIGHBOUR
    into: NEIGHBOURS CARD.plural
    example: One step up or one step down from the last rank; king and ace count as neighbours.

  - match: VALUE [(!(SAME) _)+] (OTHERWISE|STOP) [(!(SAME|VALUE) _)+] {ANOTHER} &(ATTR)
    refuse: DIFFERENT_FROM_WHAT
    example: Play a diamond after a king, otherwise another suit
    refused: true

  - match: ANOTHER &(ATTR)
    into: DIFFERENT
    example: >-
      A card of the same suit as the previous card must be higher; a card of another suit must be lower.

  - match: ANOTHER &(VALUE|KIND|CARD)
    into: ""
    example: You can't put a black card on another black card.

  - match: COMMA {THATIS (!(STOP|OPEN|CLOSE|IF|OTHERWISE) _)+} <end>
    into: OPEN $1 CLOSE
    example: Only cards of a red suit, i.e. hearts or diamonds

  - match: "{LAST CARD} THAT !(.not) VERB (GOOD=true|PLAYED) &(STOP|END|VERB)"
    into: $1
    example: Same suit as the last card that was played

  - match: <(BEGIN|STOP|OF) NUM=2 (CARD.plural|ATTR.plural) &(VERB|ADDUP)
    by: the_two
    example: The two ranks must add up to an odd number

  - match: OPEN {REPEAT|ETC} CLOSE
    into: COMMA $1
    example: Red, red, black (repeat)

  - match: <sentence> (<in sentence>)+? [COMMA] OR BOTH <end>
    by: or_both
    example: Same suit, same rank, or both

  - match: >-
      !<(BEGIN|STOP|VERB|OTHERWISE|THEN) (COMMA [OF]|OF|IN) ANY ATTR &(STOP|END|COMMA|OR|VERB) !((COMMA
      [AND|OR]|OR) NUM)
    into: ""
    example: Spades only, any rank.

  - match: COMMA PLUS &(ANY|EACH)|[COMMA] ALONGWITH
    into: COMMA OR
    example: Hearts of any rank, plus any queen

  - match: <(NUM) PLACES.points <end>
    into: ""
    example: Go up by 2 points
