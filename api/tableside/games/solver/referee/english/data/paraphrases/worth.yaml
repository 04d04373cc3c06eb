# Remarks on what cards are worth. Values are the deck's, so these are checked and taken out.

names:
  is: "[always] (=|is|are|be|being|as|(count|counts|counted|counting|ranking|@rank|treated) [as]|<be> worth)"
  one worth: <label> = (<number>|low|high)
  worths: <one worth> [([,] [and] <one worth>)+]
  goes on: "&(<pause>|and|but)"
  faces: "@face cards|<label> , <label> [,] [and] <label>"

entries:
  - match: "{<label>} {<is> <number>} <open> {<kind>} <close>"
    say: $1 $2
    claim:
      kind: fact
      text: ($1) and ($3)
    example: Only odd cards (jack is 11 (odd)).

  - match: "{<open>|<sentence>|,} (count|counting|treat|treating|with|where) &(<label> (<number>|as|=))"
    say: $1
    example: Only odd ranks (counting the ace as 1, jack 11 and king 13) pass.

  - match: <open> {<label>} {<digits>} &(, <label> <digits>)
    say: ($1 = $2
    example: Only odd ranks (ace 1, jack 11, king 13).

  - match: >-
      {<open>|<sentence>|,} [with|where] {<label>} (<is> [always]|&(low|high)) {<number>|low|high} [only]
      <goes on>
    say: $1 $2 = $3
    example: Nothing higher than a Five may be played, Ace counting low.

  - match: "{<open>|<sentence>|,} [with] {<label>} [<is>] [always] lowest <goes on>"
    say: $1 $2 = low
    example: Black cards no higher than an eight, with aces ranking lowest.

  - match: "{<one worth> [,] [and]} {<label>} !(=) [<is>] {<number>|low|high} <goes on>"
    say: $1 $2 = $3
    rounds: 3
    example: Only odd ranks (ace 1, jack 11, king 13).

  - match: "{<one worth> [,] [and]} {<label>} [<is>] highest <goes on>"
    say: $1 $2 = high
    example: >-
      Spades are always legal; any other card has to outrank the last one played, A lowest and K highest.

  - match: "{<digits>} = {<label>}"
    say: $2 = $1
    example: Only even ranks (1 = Ace, 13 = King).

  - match: >-
      (<open>|<stop>) [but] {<faces>} (count [as]|are) 11 , 12 [,] [and] 13 [respectively] (<close>|<end>)
    say: ""
    claim:
      kind: fact
      text: (face cards ($1)) and (face cards (11, 12, 13))
    example: Only primes pass. Face cards count as 11, 12 and 13.

  - match: "{<word>|<stop>} <open> [<attribute> (are|:)] {<worths>} <close>"
    say: $1
    claim:
      kind: worth
      text: any card ($2)
    example: The nth card in the line may have a value of at most n (ace = 1).

  - match: "{<open>} {<worths>} (,|;) !(<rank>)"
    say: $1
    claim:
      kind: worth
      text: any card ($2)
    example: Play a higher card than the last (aces = low, and colour ignored).
    refused: true

  - match: "{<word>|<close>} (,|<stop>) {<worths>} &(END|<stop>)"
    say: $1
    claim:
      kind: worth
      text: any card ($2)
    example: Only odd cards pass. A = 1, J = 11, K = 13.

  - match: "{<text>} {<worths>} (,|<stop>) !(<label> =)"
    say: ""
    claim:
      kind: worth
      text: any card ($2)
    example: With A=1, J=11, Q=12 and K=13, the card must have a two-digit value.
