# Ways to say which cards are allowed.

names:
  of these: of (these|following) [conditions|statements] [[<must>] (hold|holds|(be|is|are) true|apply)]
  lead: <text> [[a card is] <good> (if|when|iff)|card <must> (satisfy|meet)]
  next test: ; [and|or]|, [and|or] &(it|its|<this>|<attribute>)
  tests: "{<words>} <next test> {<words>} [<next test> {<words>}] [.] &(END)"
  condition: if|when|whenever|after|on|follow|follows|followed|unless|position|positions|every

entries:
  - match: "{<words> (<be> [always] <good>|works)} [,] (and so|as) (are|is|does|do) {<words>} <end>"
    say: $1. $2 are also allowed
    example: Any spade works, and so does any seven. Nothing else does.

  - match: "{<be> (never|not) <good>} , and neither (are|is) {<words>} <end>"
    unless: <condition>
    say: $1. No $2
    example: Kings are never allowed, and neither are hearts.

  - match: "[,|<stop>] [and] no other <card> [(is|are) <good>] <end>"
    unless: <condition>|<bad>|not|never
    say: . All other cards are rejected
    example: Hearts and even clubs are accepted, and no other cards are allowed.

  - match: <text> [only] [cards from] <number> [of four] @suit are <good> (:|, namely)
    say: only
    example: "Only two of the four suits are allowed: hearts and clubs."

  - match: <text> (<good> {<attribute>} (are|:)|set of <good> {<attribute>} is)
    say: the $1$2 is
    example: "Allowed ranks: 2, 5, 9, Q."

  - match: <sentence> {[only] <words>} {are <good>} {<open> <rank> (, <rank>|[,] (or|and) <rank>)+ <close>}
    say: $1 $3 $2
    example: Only odd primes are accepted (3, 5, 7, jack, king).

  - match: "{(do not|never) play <trait> (, <trait>)+} , or"
    say: $1 or
    example: Never play kings, queens, or spades.

  - match: ", nor <may> it"
    say: " and must not"
    example: A card must not be a king, nor may it be the same suit as the last card.

  - match: >-
      <sentence> {<phrase>} are only ((cards|ones) (that|which|) (<may> be played|[are] <good>)|<good> cards)
      <end>
    say: only $1
    example: Black number cards (2 to 10) are the only correct plays.

  - match: <sentence> {<phrase>} are only (cards|ones) (that|which) (are <bad>|<may> not be played) <end>
    say: no $1
    example: Aces are the only cards that cannot be played.

  - match: >-
      {<value> (and|or) <value>} &(whose|with [a|an] (<attribute>|<kind>)|numbered|ranked|that (are|have))
    by: either_value
    example: The card must be a spade or club whose rank is prime.

  - match: "{<kind> (numbered|ranked|valued)} {<value> (and|or) <value>}"
    by: either_value_of_a_kind
    example: Odd-numbered hearts and diamonds only.

  - match: "[,] [but] only {<value> cards} <good> are"
    say: . $1 must be
    example: All black cards are fine, but the only red cards allowed are the face cards.

  - match: "{<value>} and {<label> of <value>}"
    say: $1 or ($2)
    example: All cards are legal other than the hearts and the queen of spades.

  - match: >-
      {<text> [accept|accepts|you <may> play] [all|any] <cards> [of any <attribute>]} , plus &([all] <cards>
      [of <value>] <end>)
    say: $1, or
    example: All black cards, plus the red aces.

  - match: "<lead> exactly one <of these> : {<words>} (;|,|, or) {<words>} <end>"
    say: ($1) or ($2), but not both
    example: "Exactly one of these must be true: the card is red, the rank is even."

  - match: "<lead> (at least one|any) <of these> : <tests>"
    say: ($1) or ($2)
    cases:
      - part: 3
        has: _
        say: ($1) or ($2) or ($3)
    example: "A card is valid when at least one of these holds: its rank is prime; it is a diamond."

  - match: "<lead> (all|both|each) <of these> : <tests>"
    say: ($1) and ($2)
    cases:
      - part: 3
        has: _
        say: ($1) and ($2) and ($3)
    example: "Accepted if both of these hold: the suit is different; the rank is higher."

  - match: >-
      {<attribute> (is|<must> be)} in <open> {<cards>} <close>|<text> {<attribute>} in <open> {<cards>}
      <close>
    say: $1$3 $2$4
    example: Rank is in {3, 7, 11}.

  - match: "(belong|belongs) to one of [<number>] {<attribute>} :"
    say: be
    example: "The card must belong to one of two suits: hearts or spades."

  # Cards that are named by more than describing words.
  - match: <sentence> {only} {(multiple|multiples|divisors|factors) of <phrase>} are <good> <end>
    say: $1 $2
    example: Only multiples of 3 are accepted.

  - match: >-
      <text> (any card|cards|[every|any] <attribute>) {(outside|between|within|above|below) <words>} (is|are)
      <good> <end>
    say: the card must be $1
    example: Every rank outside the range 6-8 inclusive is permitted.

  - match: <text> (accept|accepts) (cards|<attribute>) &(outside)
    say: the card must be
    example: Accept ranks outside 5 to 9.
