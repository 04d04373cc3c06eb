# Words that point at a card or a place. Functions are in tokens/references.py.

names:
  ordinal: NTH|FIRST
  done: PLAYED|GOOD

entries:
  - match: <(BEGIN) (_)+
    by: current
    example: The next card must be the same suit as the current card

  - match: <(BEGIN|STOP|COMMA|AND|BUT) LAST.that
    refuse: WHICH_CARD
    example: Play a black card, and that card must be odd.
    refused: true

  - match: (VALUE|KIND) (VALUE|KIND|NUM) (_)+? (VALUE|KIND) {NUM.one}
    refuse: WHICH_ONES
    example: Red kings are not allowed, and neither are black ones.
    refused: true

  - match: (LAST|THIS|FIRST|VALUE|KIND|VAGUE|NTH) NUM !(CMP|PLACES|ATTR|BACK|CARD|DASH|TO|OR NUM)
    by: pronoun
    example: Accept hearts, but only even ones.

  - match: THIS (ATTR CMP|CMP (ATTR|CARD))
    by: next_value
    example: Play the next rank up

  - match: "!<(CARD|PLAYED|GOOD) NUM [CARD [PLAYED]] BEFORE [IT]"
    by: those_before
    example: The rank of each card is less than the sum of the ranks of the two cards before it.

  - match: NUM &([<done>] (BEFORE|NUM))
    into: $0:CARD
    marked: one article
    example: Each card lower than the one before it

  - match: "[CARD [<done>]] NUM [CARD|PLACES|POSITION] BACK"
    by: places_back
    example: Same color as the card two positions back.

  - match: (CARD [<done>] [NUM]|NUM) [CARD|PLACES|POSITION] BEFORE [IT|THAT !(VERB)]
    by: before
    example: Same color as the card before

  - match: PREDECESSOR
    by: predecessor
    example: Each card is lower in rank than its predecessor.

  - match: (LAST NUM [<done>]|NUM LAST) (CARD [PLAYED]|&(ATTR))|LAST NUM &(STOP|END|CLOSE|COMMA)
    by: last_few
    example: Same suit as one of the last two cards

  - match: <(ANY|EACH) (BEFORE CARD|CARD (SOFAR (PLAYED|GOOD|ONTRACK)|[PLAYED|GOOD] SOFAR))
    by: earlier_cards
    example: higher than every card so far

  - match: LAST [CARD [PLAYED]]
    by: last
    example: Same suit as previous card

  - match: THIS CARD [PLAYED]|THIS !(ORDER|REPEAT)|!<(VERB) PLAYED CARD|CARD PLAYED !(IN|AFTER)
    by: this_card
    example: This card is red.

  - match: "[[VERB] [ANY|EACH] NUM] NEIGHBOURS (CARD|ATTR)"
    by: neighbours
    example: No two consecutive cards are both odd.

  - match: EACH NTH (CARD|POSITION)
    by: every_nth
    example: Every third card red

  - match: EACH NTH ([COMMA] [AND|OR] NTH)+ (CARD|POSITION)
    refuse: WHICH_POSITIONS
    example: Every 2nd and 3rd card is red
    refused: true

  - match: FIRST NUM (CARD|POSITION)
    by: first_few
    example: the first 3 cards must be red

  - match: <ordinal> [([COMMA] [AND] <ordinal>)+] ([COMMA] ETC [CARD|POSITION]|CARD|POSITION)
    by: nth
    example: The 1st, 3rd, 5th, ... cards are red; the 2nd, 4th, 6th, ... are black.

  - match: FIRST [[<done>] CARD [PLAYED]]
    by: first_card
    example: Same suit as the starter card

  - match: REF REF
    by: before_another
    example: Play the same colour as the card before last.

  - match: (EACH|BOTH|ANY|EITHER [OF]|!<(CMP|ONLY) NUM OF) REF
    by: quantified
    example: Same suit as one of the last two cards

  - match: <(BEGIN) (_)+
    by: its_owner
    example: If the card two back is red, the rank must be odd; otherwise it must be even.
