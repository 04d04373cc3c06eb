# Conditions, bans and lists that leave words out.

entries:
  - match: >-
      {<clause> [never (put|play)] <cards> [<open> <phrase> <close>]} (go|goes) on &(<cards> [<open> <phrase>
      <close>] (, and|and|,|;) <cards> [<open> <phrase> <close>] (go|goes) on|<cards> <end>)
    beside: (go|goes) on <phrase> (go|goes) on
    say: $1 after
    example: High cards (8 and up) go on low cards (7 and under), and low cards go on high cards.

  - match: <text> (never|do not) (put|play|place) {<cards>} on {<cards>} or {<cards>} on {<cards>} <end>
    say: never play $1 after $2. Never play $3 after $4
    example: Never put red on red or black on black.

  - match: "{<text> <cards> <must>} {be|have} {<words>} [,] and {<cards>} {(a|an) <kind> <attribute>} <end>"
    unless: <text> (a|an)
    say: $1 $2 $3. $4 must $2 $5
    example: Hearts must have an even rank and spades an odd rank. Clubs and diamonds are never accepted.

  - match: <text> (every|any|all) <attribute> (is|are) <good> (except|apart from|but)
    say: any card except
    example: All suits are accepted except clubs.

  - match: "{<words> <be> [always] <good>} , and so (are|is) {<phrase>} <end>"
    say: $1. $2 are also allowed
    example: Any spade is correct, and so is any ace, two or three.

  - match: "{or [play] <cards>} , which (is|are) always <good> <end>"
    say: $1
    example: Match the suit of the last card or play an ace, which is always allowed.

  - match: "{<clause>} {<cards>} (means|mean) {next card <words>}"
    say: $1 after $2, $3
    example: A black card means the next card keeps the same parity, and a red card means the parity flips.

  - match: <sentence> {(multiple|multiples) of <number>} and {(multiple|multiples) of <number>} are <bad>
    say: no $1. No $2
    example: Multiples of 3 and multiples of 5 are rejected.

  - match: <sentence> only {<value> [cards]} <good> are
    say: $1 must be
    example: The only spades admitted are face cards; other suits are free.

  - match: "{(if|when|whenever) (a|an) <cards>} is (accepted|on top) , &(next card|play)"
    say: $1 is played,
    example: Whenever a jack, queen or king is accepted, the next card has to be A, 2, 3, 4 or 5.

  - match: >-
      <sentence> (anything|any card) <may> (go|be played) on {<cards>} (;|.|,) on (other|all other) cards [,]
      [you need]
    say: after $1, any card is allowed; otherwise
    example: Anything can go on an ace; on other cards you need the opposite colour.

  - match: "{<clause>} {<cards>} (means|mean) {<attribute> (flips|changes|switches|stays [same])}"
    say: $1 after $2, $3
    example: A black card means the next card keeps the same parity, and a red card means the parity flips.

  - match: "{if <words> {<attribute>} <must> (match|be same) ;} otherwise they <must> differ <end>"
    say: $1 otherwise the $2 must differ
    example: If the previous rank is even the colors must match; otherwise they must differ.

  - match: "{<text> only <cards> <be> <good>} , and they &(<must>)"
    say: $1. Cards
    example: Only even cards are accepted, and they must not be clubs.

  - match: >-
      {<sentence> (<cards>|every (<nth>|second|third|fourth|fifth) card)}
      &((change|changes|switch|switches|keep|keeps) [same] <attribute>|(match|matches) <attribute> of <last>)
    beside: card|cards
    say: $1 must
    example: Even cards change color.

  - match: <text> {<cards> <must> be} {<kind>|<value>} , {<value>|<kind>} {<kind>|<value>} <end>
    say: $1 $2 and $3 cards $4
    example: red must be even, black odd

  - match: "{(<must>|<may>) not be} both {<trait> [<open> <phrase> <close>]} and {<trait>} <end>"
    say: $1 (($2) and ($3))
    example: The current card must not be both royal (J, Q, K) and red.

  - match: <text> (do not|never) repeat {<attribute>} or {<attribute>} of <last> <end>
    say: a different $1 and a different $2
    example: Never repeat the suit or the rank of the last card.

  - match: <text> {<cards>} {(<must>|<may>) not follow} {<cards>} [,] and vice versa <end>
    say: $1 $2 $3. $3 $2 $1
    example: hearts can't follow spades and vice versa

  - match: <sentence> {<cards>} <must> be preceded by
    say: $1 may only follow
    example: a king must be preceded by a queen

  - match: <text> (do not|never) play {<cards> after <cards>} or {<cards> after <cards>} <end>
    say: never play $1. Never play $2
    example: never play red after even or black after odd

  - match: if neither of last two cards (is|was) {<cards>} ,
    say: if the last card is not $1 and the card 2 back is not $1,
    example: If neither of the last two cards is red, play red.

  - match: >-
      <text> {<cards> only|only <cards>|no <cards>} (, and|, but|and|,) &(<cards> (<must>|<be>|not <good>))
    unless: <text> no <cards> (and|,) !(and|but)|<text> only <cards> (and|,) !(and|but)
    say: $1.
    example: No face cards, and red cards must be even

  - match: <text> {<cards>} (without|no) {<cards>} <end>
    say: ($1) and not ($2)
    example: red no face cards

  - match: <text> {both <trait> or both <trait>} <end>
    say: this card and the last card are $1
    example: both even or both odd

  - match: "{<word>} , {<cards>} wild <end>"
    unless: if|when|after
    say: $1. $2 are wild
    example: Only red cards, eights wild

  - match: <text> not both {<trait>} and {<trait>} <end>
    say: not (($1) and ($2))
    example: not both red and even

  - match: "{if <last> is <cards> [,] play <words>} , {<rank> [to] <rank>} &((a|an) <trait>)"
    say: $1; if the last card is $2, play
    example: If the last card is 1-4 play a club, 5-8 a diamond, 9-13 a heart.

  - match: "{if <last> is <rank> [to] <rank> , play <words>} , [and] {<rank> [to] <rank>} &((a|an) <trait>)"
    say: $1; if the last card is $2, play
    rounds: 3
    example: If the last card is 1-4 play a club, 5-8 a diamond, 9-13 a heart.

  - match: >-
      {same {<attribute>} [as <last>] (;|,) (if <words> ,|otherwise [,])} [play] {a different|opposite}
      (one|card|) <end>
    say: $1 play $3 $2
    example: If the last card is even, play the same color; if odd, the opposite.

  - match: "{(if|when) last two cards (are|have) same <attribute> , <words> ;} if (different|not) ,"
    say: $1 otherwise
    example: If the last two cards are the same color, play an even card; if different, an odd card.

  - match: >-
      <text> {<cards>} must be {<up>|<down>} {than (<last>|card it follows)} , [and] {<cards>} {<up>|<down>}
      [than it] <end>
    say: $1 must be $2 $3. $4 must be $5 $3
    example: Red cards must be higher than the previous card, black cards lower.

  - match: <text> only <bad> cards are {<phrase>} <end>
    unless: not|no
    say: $1 are rejected
    example: The only illegal cards in the deck are the black jacks and the red deuces.

  - match: "{if} {<cards>} (was|has been) just played ,"
    say: if the last card is $2,
    example: If an ace was just played, play any face card; if not, play the opposite colour to the last card.
