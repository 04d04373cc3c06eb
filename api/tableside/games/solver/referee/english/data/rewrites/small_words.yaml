# Small words become marks on others, so that the grammar sees few kinds of token.
# Functions are in tokens/small_words.py.

entries:
  - match: <(STOP) ANY GOOD=true CARD !(.not) VERB START <end>
    into: ""
    example: Red cards only. Any valid card may start.

  - match: <sentence> BUT [COMMA] <in sentence>
    by: as_mark
    example: Only primes are accepted (but face cards are 11, 12 and 13).

  - match: <sentence> AND [COMMA]
    into: ""
    example: Non-prime ranks (and ace = 7 is not prime rank)

  - match: ONTRACK|REQUIRED|<(ATTR|DIFFERENT|ALTERNATE|REF|CMP|NUMS) EACHTIME
    into: ""
    example: Change suit every time.

  - match: (DIFFERENT|WITHIN|AWAY|FOLD) (|(<in sentence>)+?) [COMMA] (GROUP|EITHERWAY|CMP) <end>
    by: either_way
    example: The rank differs from the previous rank by at most three (up or down).

  - match: (ANY|EACH) <in sentence>
    by: as_mark
    example: Any spade, or any queen.

  - match: EITHER <in sentence>
    by: as_mark
    example: Either follow suit or play a higher card.

  - match: BOTH <in sentence>
    by: as_mark
    example: Both colour and parity must alternate.

  - match: "{CARD.any|ATTR.any} [COMMA] {BUT} !(VERB|IT)"
    into: $1 $2:EXCEPT
    example: Everything but red face cards.

  - match: "{VERB.play} {IT}"
    into: $1 $2:CARD
    example: Reject the card if it is a heart or a face card; accept it otherwise.

  - match: <(BEGIN|STOP|COMMA|AND|BUT) VERB START !(STOP|END)
    into: $0:START
    example: Go higher, you can start with any card.

  - match: "!(.not|.only) VERB.must PLAYED &(STOP|END|COMMA|AFTER|IF|OTHERWISE)"
    into: ""
    example: A face card must be played after an ace. At all other times, a non-face card must be played.

  - match: <(VERB|CMP) (PLAYED|GOES) &(CMP)
    into: ""
    example: Cards must be played in ascending order

  - match: RANKED
    by: ranked
    example: Accepts any card ranked at or above the starting card.

  - match: <(VERB) IN.in &(STOP|END|COMMA|IF|IFF|ONLYIF|UNLESS)
    into: $0:GOOD=true
    example: Even cards are in, apart from queens.

  - match: <sentence> GOOD=true CARD &(VERB)
    into: $0:CARD.any
    example: "Rule: all accepted cards are clubs."

  - match: <(ATTR) IN.on &(CARD|REF)
    into: $0:OF
    example: The number on the card is composite.

  - match: <(BEGIN|VERB|AND|OR|BUT|COMMA) !(.on) (OF|FROM|IN) &(SAME|DIFFERENT|EQUAL|CMP|[VALUE|KIND] ATTR)
    into: ""
    example: Every card is either a face card or of prime rank.

  - match: <(VERB) NEIGHBOURS &([IN ATTR] (TO|WITH))
    by: next_to
    example: Rank must be adjacent to the previous rank. King and Ace count as adjacent.

  - match: (THAN|TO) &(OR)
    into: ""
    example: Equal to or 1 higher than the last card

  - match: <sentence> CARD.any {VERB} FOLLOWED
    into: $1
    example: Every card must be followed by a higher card

  - match: CARD [VERB [GOOD|PLAYED]] START|VERB (GOOD|PLAYED) [THAN] REF
    by: may_start
    example: The card's rank plus the previous card's rank must be a prime. Any card is valid as the first.

  - match: <(ALTERNATE|DIFFERENT) BETWEEN REF
    by: between_neighbours
    example: Colours alternate between consecutive cards

  - match: <(VERB) !(.on) IN &(NUMS)
    into: ""
    example: "Suits go in a three-card cycle: hearts, clubs, spades."

  - match: <(BEGIN|STOP|VERB|COMMA) FOLLOW &(ATTR)
    into: $0:SAME.verb
    example: Follow suit.

  - match: "[COMMA] BUT &(BY)"
    into: ""
    example: Higher than the previous card, but by no more than 4.

  - match: <(VERB) {REF [ATTR]} {PLUSMINUS} {NUMS}
    into: $3 $2:AWAY $1
    example: The current value must be the previous value plus or minus 2, or plus or minus 3.

  - match: <(BEGIN|STOP|VERB|COMMA|OR|THEN) (PLUS|PLUSMINUS) NUMS
    by: signed_step
    example: The rank must be ±2 from the last card.

  - match: <(VALUE|KIND) PLUS &(VALUE|KIND)
    into: $0:AND
    example: odd + black

  - match: DASH
    into: $0:MINUS
    example: + 2 or - 7
