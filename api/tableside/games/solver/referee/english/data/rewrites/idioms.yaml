# Turns of speech, each as a plainer wording that the grammar knows. Functions are in tokens/idioms.py.

names:
  cards: (<trait>)+ [CARD]
  permission: <cards> VERB (GOOD|PLAYED)|CARD VERB FOLLOW <cards>
  streak: "NUMS (NEIGHBOURS [NON] <cards>|[NON] <cards> INROW)"
  plain word: "!(STOP|COMMA|IF|AFTER|UNLESS|OTHERWISE|IN) _"

entries:
  - match: SOMEOF [WITH REF] COLON [([SAME] ATTR COMMA)+] [SAME] ATTR [COMMA] OR [SAME] ATTR <end>
    by: shared
    example: "Share at least one property with the last card: same color, or same parity"

  - match: DIVIDE &(NUMS|REF|ATTR)
    into: DIVISOR
    example: The rank must divide 12

  - match: COMMA (BUT|EXCEPT [THAT]) &([ANY|EACH] <permission> <end>)
    into: STOP
    example: Face cards are forbidden, but kings are allowed

  - match: ({COMMA} EXCEPT|{EXCEPT}) {<cards>} COMMA THAT {VERB.always (GOOD|PLAYED)} <end>
    into: $1:STOP $2:STOP $3 $4
    example: Alternate colours, except for kings, which are always allowed

  - match: <sentence> {ANY CARD|CARD.any} !(.not|.only|.must) VERB !(.only) {FOLLOW}
    into: $1 $2:AFTER
    example: Go higher, except that anything can follow a king

  - match: <(COMMA|THEN) IT VERB FOLLOWED
    by: next_card
    example: If you play a king, it must be followed by an ace

  - match: <(IF) VERB {<cards>} &(COMMA)
    into: $1 VERB.finite PLAYED
    marked: play
    unmarked: not
    example: If you play a king, it must be followed by an ace

  - match: "{CMP} {(VALUE|KIND) CARD}"
    into: $2 $1
    marked: article
    example: Play a higher red card

  - match: "{IF (!(STOP|COMMA|THEN|IF) _)+ OR} IF"
    into: $1
    unmarked: play must
    example: A card is legal if it is a club or if its rank is even.

  - match: <clause> VERB.play REST <end>
    by: verdict_on_the_rest
    example: Reject spades and accept the rest.

  - match: <(COMMA) WHILE &((<trait>|CARD|IN|POSITION|PLACE)+ VERB)
    into: AND
    example: Red cards must be odd, while black cards must be even

  - match: <clause> PLACE &(<trait>|NON)
    into: $0 VERB.finite
    example: Every third card red

  - match: <(VALUE|KIND|NUMS|CARD) PLACE
    into: IN $0
    example: A spade every third card

  - match: <sentence> (WHILE|IFF.loose)
    into: IF
    example: While the main line has fewer than 3 cards, play red

  - match: "{START <cards> [COMMA]} AND &([ATTR] [VERB] (ALTERNATE|DIFFERENT|CMP|REPEAT))"
    into: $1 THEN
    example: Begin with a black card and alternate colours

  - match: <sentence> ({GOOD=true [CARD] COLON}|{GOOD=false [CARD] COLON})
    into: $1:VERB.finite.play.accept $2:VERB.finite.play.not
    example: "Rejected: all face cards"

  - match: <(BEGIN|STOP|COMMA) VERB.play &(IF|IFF|ONLYIF|UNLESS|OTHERWISE)
    into: $0 CARD
    example: Accept if red and rank > 5; else reject

  - match: <(OTHERWISE) [COMMA] {VERB.play} <end>
    into: $1 CARD
    example: Accept if red and rank > 5; else reject

  - match: <(WITHIN) NUMS GROUP &(OF)
    by: either_way
    example: Within 2 (up or down) of the last card

  - match: <clause> EACH CARD.plural [PLAYED] AFTER &(<cards> VERB)
    refuse: NEXT_OR_ALL
    example: All cards after a king must be red
    refused: true

  - match: <clause> [EACH|ANY] CARD ([THAT] FOLLOW|[PLAYED] AFTER) &(<cards> VERB)
    into: AFTER
    unmarked: only
    example: A card that follows a red card must be even

  - match: <clause> {AFTER <cards>} GOES
    into: $1 COMMA
    example: After a heart comes a spade

  - match: <clause> AFTER NUMS ([NON] (VALUE|KIND) [CARD]|CARD (OF|WITH) SAME ATTR) [INROW]
    by: after_several
    example: After two reds in a row, play black

  - match: <(VALUE|KIND|NUMS|CARD) VERB {<cards>} REF <pause>
    into: FOLLOWED $1
    marked: requires next
    unmarked: not only
    example: A red card requires an even card next

  - match: >-
      <sentence> {[EACH|ANY] CARD EXCEPT (<trait>|CARD|AND|OR|COMMA)+} !(.not|.must) VERB (GOOD=true|PLAYED)
      <end>
    into: $1
    example: All cards other than kings are legal

  - match: <sentence> ORDER &([VERB] CMP)
    into: ""
    example: The sequence must go up

  - match: SAME.verb &(CMP|DIFFERENT|ALTERNATE)
    into: ""
    example: Start with a diamond, then a spade, then a heart, then a club, then keep switching like that.

  - match: SAME.verb &(NUMS)
    into: VERB.finite
    example: The sum of the new rank and the previous rank stays below 15.

  - match: "{VERB} VERB"
    into: $1
    marked: must finite
    unmarked: not only play may
    example: The rank must stay above 7

  - match: DIFFERENT.verb &(BETWEEN (VALUE|KIND))
    into: ALTERNATE
    example: Switch between odd and even

  - match: REPEAT &(ATTR OF REF|REF ATTR)
    into: SAME
    example: Each card repeats the suit of the card three places earlier.

  - match: "{ATTR (OR|AND)} (BY|IN) {ATTR}"
    into: $1 $2
    example: Match the top card in suit or in rank.

  - match: <(REF) BY &(ATTR)
    into: IN
    example: Match the last card by suit or by number

  - match: <(VERB) {[ITS] ATTR [(OR|AND) [ITS] ATTR]} INCOMMON
    into: SAME $1
    example: The card must have its suit or its rank in common with the last card

  - match: ONEOF ATTR (AND|OR) ATTR [VERB] (SAME|DIFFERENT) [[THAN|FROM|WITH] REF] <end>
    by: exactly_one
    example: Exactly one of colour and parity must change

  - match: "{NUMS [ATTR|PLACES]} EXCEPT &(REF)"
    into: $1 AWAY FROM
    marked: apart
    example: no more than 2 ranks apart from the last card

  - match: <(FOLD) BETWEEN CARD.plural &(VERB)
    into: ""
    example: The difference between cards is at most 3

  - match: <(VERB) FOLD.sum &(NUMS|KIND)
    into: ADDUP
    example: any two adjacent cards must total less than 15

  - match: <(VERB) (REF [ATTR] (PLUS|MINUS|DASH) NUMS|NUMS TIMES REF) !(VERB)
    into: EQUAL TO $0
    example: The rank must be the previous rank plus 3, modulo 13.

  - match: <(VALUE|KIND|CARD) VERB.play &(IN (KIND POSITION|PLACE))
    into: ""
    unmarked: not only may
    example: Odd cards go in odd positions and even cards in even positions.

  - match: EACH (ATTR.plural|CARD.plural) [ONTRACK] !(.not) VERB !(.verb) DIFFERENT &([ATTR] <end>)
    by: all_different
    example: All ranks must be different
    refused: true

  - match: EITHER ATTR <end>
    by: either_value
    example: Play a spade, or an ace in either colour.

  - match: REF [COMMA] UNLESS IT VERB &(<trait>)
    by: it_was
    example: Same suit as the last card unless it was a face card.

  - match: "&(.verb) ({CMP=< OR SAME.verb}|{CMP=> OR SAME.verb}) <end>"
    into: $1:CMP=<= $2:CMP=>=
    example: The rank must increase or stay the same

  - match: <sentence> NUMS (CARD (OF|WITH) SAME ATTR|(VALUE|KIND) [CARD]) VERB [PLAYED|SEEN] INROW <end>
    by: denial_first
    example: Two face cards cannot be played in a row

  - match: <sentence> {[[EACH] (CARD|REF)] [VERB] SAME REF IN} ONEOF=true {ATTR} {AND|OR} {ATTR} <end>
    into: $1 $2 $3:OR $4 $4:XOR
    unmarked: not
    example: Match the last card in exactly one of suit or rank

  - match: <(STOP) THEN &([COMMA] EACH CARD VERB)
    into: $0:LATER
    example: The first card can be anything. Then each card must be red.

  - match: <sentence> <trait> [CARD] VERB <trait> ([COMMA] AND|COMMA) <trait> [CARD] <trait> <end>
    by: verb_again
    example: Hearts must be above 7, spades below 7

  - match: <(NUMS|CARD) {OF} (NUMS.one {ATTR}|{ATTR.indefinite}) &(INROW)
    into: $1 SAME $2 $3
    example: Never three cards of one suit in a row

  - match: "{NUMS [CARD]} {INROW} {(OF|WITH) SAME ATTR} <end>"
    into: $1 $3 $2
    example: No three in a row of the same colour

  - match: >-
      <sentence> ({VERB.no} {ATTR} [!(.not) VERB (PLAYED|SEEN)]|{ATTR.indefinite} {VERB.not} (PLAYED|SEEN))
      &(NUMS TIMES INROW <end>)
    into: $1 $4 SAME $2 $3
    example: A suit cannot be played three times in a row

  - match: <sentence> !(.label|.only) {<streak>} (VERB.not GOOD=true|!(.not) VERB GOOD=false) <pause>
    into: VERB.not.no $1
    example: Three red cards in a row are not allowed

  - match: >-
      <sentence> {[(<plain word>)+] (SAME|DIFFERENT|ALTERNATE|CMP) [(<plain word>)+]} COMMA [WITH|AND|BUT]
      {<cards>} [!(.not|.only) VERB] {GOOD.always} <end>
    into: $1 STOP $2 VERB.finite $3
    example: Alternate odd and even, face cards are wild
