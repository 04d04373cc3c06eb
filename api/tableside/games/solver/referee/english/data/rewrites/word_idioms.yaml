# Turns of speech that must be plain before cards and numbers are found. Functions are in tokens/idioms.py.

entries:
  - match: NON VALUE (OR.slash [NON] VALUE)+
    by: none_of
    example: A club may only follow a non-club/non-diamond card

  - match: <(BEGIN) REST.every &(VERB|VALUE|KIND) !((VERB)+ GOOD|(_)+ REST.every)
    into: $0:EACH NTH=2 CARD
    example: Every other card is black

  - match: <(BEGIN) {[(VERB)+] (VALUE|KIND|NUM) [CARD]} {REST.every} &([STOP] END)
    into: $1 $2:EACH $2:NTH=2 $2:CARD
    example: Play a spade every other card

  - match: <(REPEAT) ((ARTICLE|ANY) BEFORE|LAST.indefinite|ANY LAST) {ATTR}
    into: $1 ONTRACK
    example: Don't repeat an earlier rank

  - match: "{SAME ATTR THAN} {ARTICLE} {BEFORE} &(CARD)"
    into: $1 $2:ANY $3:LAST=1
    example: Never the same rank as an earlier card

  - match: "{SAME} (SAME.article|<(.verb) SAME)"
    into: $1
    example: It shares the same colour as the last card

  - match: <sentence> TRACK &([(VERB)+] (ALTERNATE|CMP.verb))
    into: $0:CARD.plural
    example: The main track must alternate between odd and even

  - match: >-
      <sentence> {ATTR OF} (ANY|EACH|ARTICLE) (GOOD=true|PLAYED) {CARD} &((VERB)+
      (VALUE|KIND|NUM|NON|MULTIPLE|BETWEEN|CMP [THAN] NUM))
    into: $1 $2
    example: The rank of any accepted card must be odd

  - match: <(IF) PLAYING &(VALUE|KIND|NUM|VAGUE|NON)
    into: $0:THIS VERB
    example: When playing a black card go lower, otherwise go higher

  - match: <(ALTERNATE|BETWEEN) !(.verb) (CMP=> (AND|OR) CMP=<|CMP=< (AND|OR) CMP=>) [THAN] NUM
    by: either_side
    example: Alternate above and below 7
    refused: true

  - match: (NOTHING|VERB.no THING) &(INCOMMON|[(VERB)+] (SAME|DIFFERENT) !(ATTR))
    into: NUM=0 THING
    example: Nothing in common with the last card
    deck: shapes

  - match: ANYTHING.every &(INCOMMON|[(VERB)+] (SAME|DIFFERENT) !(ATTR))
    into: EACH THING
    example: Everything differs
    deck: shapes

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

  - match: OPEN {XOR} CLOSE
    into: COMMA $1
    example: Red or even (not both)

  - match: <(VERB.no) NEIGHBOURS &(VALUE|KIND|VAGUE|NON|NUM.label|NUM.plural)
    into: NUM=2 $0
    example: No consecutive red cards

  - match: "[COMMA] EXCEPT AFTER {(VALUE|KIND|NUM|VAGUE|NON|OR|AND|COMMA|TO|THROUGH|CARD)+} <end>"
    into: UNLESS LAST=1 CARD VERB $1
    example: Alternate colours except after a face card

  - match: >-
      <(BEGIN|STOP|COMMA|THEN|OTHERWISE|VALUE|KIND) {ADD} !(.label|.plural|.article) {NUM} (<pause>|(TO|FROM) &(LAST
      [CARD] [ATTR] &([STOP] END|COMMA WRAP|WRAP)))
    by: step
    example: Add 3 to the last card

  - match: <(CARD|VALUE|KIND) CMP.less (NUM.article|NUM.plural)
    refuse: LESS_OR_EXCEPT
    example: Red cards less the kings
    refused: true
