# Ways to compare a card with earlier ones.

names:
  either: "{<attribute>} (and|or|,|/) {<attribute>}"
  things: thing|property|properties|attribute|attributes|feature|features|trait|traits|of (these|following)
  last two: "[<attribute> of] last two (cards|<attribute>)"
  subject: <sentence> [<this>|each card] [<attribute>] [<must>] (is|be|lie|lies)

entries:
  - match: >-
      (have|has|share|shares) at least one <things> (in common [with <last>]|with <last>) (:|,|out of|among)
      <either>
    say: have the same $1 or $2 as the last card
    example: "A card must have at least one thing in common with the last card: suit or rank."

  - match: >-
      (match <last> in exactly one of [two <things> :]|share exactly one <things> with <last> :) <either>
      [<open> [but] not both <close>]
    say: match the last card in exactly one of $1 or $2
    example: "The card must share exactly one property with the last card: suit or rank."

  - match: <sentence> {[accept if card is]} {<words>} xor {<words>} <end>
    say: $1 ($2) or ($3), but not both
    example: Red XOR even.

  - match: "{{<attribute>} ((<must>|<may>) [not] be|is [not])} {<attribute>} of &(<earlier>)"
    twins: [2, 3]
    say: $1 the same as
    example: The suit must be the suit of the last card.

  - match: >-
      {play|has|have|with|keep|keeps|repeat|repeats} {<attribute>} of {<earlier>} &(<pause>|while|and|but)
    say: play the same $2 as $3
    cases:
      - part: 1
        has: has|have|with
        say: $1 the same $2 as $3
    example: Each card has the suit of the card three places before it.

  - match: any {<attribute>} (except|but|other than) ({<attribute>}|that) of {<earlier>}
    twins: [1, 2]
    say: a different $1 from $3
    example: Play any suit except that of the last card.

  - match: (match|matches) {<attribute>} of {<earlier>} or {<attribute>} of !(<last>) {<earlier>} <end>
    say: be (the same $1 as $2) or (the same $3 as $4)
    example: Match the suit of the last card or the rank of the first card.

  - match: (match|matches) {<attribute>} of either {<earlier>} or {<earlier>} <end>
    say: be (the same $1 as $2) or (the same $1 as $3)
    example: Match the suit of either the last card or the first card.

  - match: "{same @suit <anything>} any other @suit"
    say: $1 a different suit
    example: After a red card play the same suit; after a black card play any other suit.

  - match: >-
      {<be>|<sentence>|play} {<up>|<down>} than (at least one|either|one) of last two (cards
      [<attribute>]|<attribute>) <end>
    say: $1 (($2 than the last card) or ($2 than the card 2 back))
    example: Must be higher than at least one of the two most recent cards.

  - match: "{(differ|differs|different) from} that of {<earlier>} and from that of {<earlier>} <end>"
    say: $1 $2, and must differ from $3
    example: The suit must differ from that of the first card and from that of the most recent card.

  - match: >-
      {(if|when) last two cards (match in|have same|are same) <attribute> , <words> <stop>} (if|when) they
      (differ|do not) ,
    say: $1 otherwise
    example: If the last two cards are the same color, play a face card. If they differ, play a non-face card.

  - match: (come|be) from other @suit of <last> @colour
    say: be a different suit and the same colour
    example: The card must be from the other suit of the last card's colour.

  - match: while (changing|switching) {<attribute>} <end>
    say: and change $1
    example: Preserve the parity of the preceding card while changing the suit.

  - match: (if|when) you (change|switch) {<attribute>} [,] [you] &(<must>|play)
    say: if this card is a different $1 from the last card, you
    example: If you follow suit you must play higher; if you switch suit you must play lower (ace low).

  - match: >-
      {(a different|same) <attribute>} (than|from|as) (but|and) &([a] (same|different) <attribute>
      (as|than|from))
    say: $1 and
    example: Play a different rank from but the same suit as the last card.

  - match: "{(opposite|same|different|a different) @parity (to|as|from|than) <last>} @rank"
    say: $1
    example: The card's rank has the opposite parity to the last card's rank.

  - match: <must> match {<last>} in neither {<attribute>} nor {<attribute>}
    say: must differ from $1 in $2 and $3
    example: A card must match the last correct card in neither suit nor rank.

  - match: "{same @colour [as <last>] ,} other @suit <end>"
    say: $1 and a different suit
    example: Same color as previous card, other suit

  - match: <text> a card is accepted (if|iff) it matches {<last>} in exactly one of
    say: match $1 in exactly one of
    example: A card is accepted iff it matches the last card in exactly one of colour and parity.

  - match: "{{<attribute>} <must> (stay|remain|be) same ;} otherwise it <must> (change|differ) <end>"
    say: $1 otherwise $2 must change
    example: >-
      If the rank is within 3 of the previous rank, the colour must stay the same; otherwise it must change.

  - match: switch to another {<attribute>}
    say: change $1
    example: After a face card, switch to another suit.

  - match: other {@suit} of same {@colour}
    say: a different $1 and the same $2
    example: Play the other suit of the same color as the last card.

  - match: >-
      (a|an|) {<up>|<down>} [card] (in|of) {(same|a different|opposite|another) <attribute> [(as|than|from)
      <last>]}
    unless: (<up>|<down>|equal) or [a|an] (<up>|<down>)
    say: (($1) and ($2))
    example: Play a higher card of the same suit or any ace.

  - match: >-
      a card of {(equal|same|<up>|<down>) <attribute>} in {(same|a different|opposite|another) <attribute>}
    say: (($1) and ($2))
    example: Play a card of higher rank in a different suit.

  - match: >-
      {<sentence>|<be>|play} {<up>|<down>} than (maximum|max|larger|higher|greater) of {last two}
      (cards|<attribute>)
    unless: no|not|never
    say: $1 (($2 than the last card) or ($2 than the card 2 back))
    cases:
      - part: 2
        has: <up>
        say: $1 $2 than each of the last two cards
    example: Play higher than the maximum of the last two cards.

  - match: >-
      {<sentence>|<be>|play} {<up>|<down>} than (minimum|min|smaller|lower|lesser) of {last two}
      (cards|<attribute>)
    unless: no|not|never
    say: $1 $2 than each of the last two cards
    cases:
      - part: 2
        has: <up>
        say: $1 (($2 than the last card) or ($2 than the card 2 back))
    example: Play higher than the minimum of the last two cards.

  - match: "{last {two|three} cards <words> (than|from|as) [both of|either of]} them"
    say: $1 the last $2 cards
    example: If the last two cards are both red your card must be higher than both of them.

  - match: <text> (compared (to|with)|relative to) <last> ,
    say: ""
    example: Relative to the last card, the color must switch and the rank must go up.

  - match: ", compared (to|with) <last> <end>"
    say: ""
    example: Different suit, same parity, compared with the last card played.

  - match: "{same <attribute>|<up>|<down>} as (before|on <last>)"
    say: $1 as the last card
    example: Play the same colour as before.

  - match: <text> exactly one of {<attribute>} (and|or) {<attribute>} <must> (be same as|match) [on] <last>
    say: match the last card in exactly one of $1 or $2
    example: Exactly one of colour and parity must be the same as on the previous card.

  - match: >-
      (share|shares) at least one (attribute|property) <open> {<attribute> (, <attribute>)+ [,] or
      <attribute>|<attribute> or <attribute>} <close> with
    say: have the same $1 as
    example: Each card must share at least one attribute (suit or rank) with the last card.

  - match: repeat {<attribute>} <end>
    say: keep the same $1
    example: Alternate colors and don't repeat the number.

  - match: >-
      <text> (<track> (is|<must> be) in|sequence of @rank <must> be) {[strictly] [non]
      (ascending|descending|increasing|decreasing)} [order] [of @rank] <end>
    say: ranks must be $1
    example: The sequence of ranks must be strictly increasing.

  - match: >-
      <text> first card sets {<attribute>} (,|;|:) [and] (all|every) [later] <card> <must> (be
      [in|of]|have|match) (that [same] <attribute>|it) <end>
    say: the same $1 as the first card
    example: The first card sets the suit; every card must match it.

  - match: every card after first [card] &(has|<must>|is)
    say: after that, each card
    example: Start with a heart. Every card after the first must be black.

  - match: "{same @colour [as <last>] [,] but} other @suit"
    say: $1 a different suit
    example: Play the same colour but the other suit.

  - match: "{if|when} {<attribute>} matches <last>"
    say: $1 this card is the same $2
    example: If the suit matches the last card, play higher; otherwise play lower.

  - match: "{if|when} {<attribute>} differs from <last>"
    say: $1 this card is a different $2
    example: When the suit differs from the last card, play a face card.

  - match: "{if|unless} you (stay in|play|keep) same {<attribute>} [as <last>] [,]"
    say: $1 this card is the same $2 as the last card
    cases:
      - part: 1
        has: if
        say: $1 this card is the same $2 as the last card,
    example: If you stay in the same suit, you must go higher; otherwise go lower.

  - match: (if|when) you follow {<attribute>} [,]
    say: if this card is the same $1 as the last card,
    example: If you follow suit you must play higher; if you switch suit you must play lower (ace low).

  - match: <subject> between <last two> (, inclusive|<open> inclusive <close>|inclusive)
    say: >-
      ((this card is at least as high as the last card) and (this card is at most as high as the card 2 back))
      or ((this card is at most as high as the last card) and (this card is at least as high as the card 2
      back))
    example: The rank must lie between the ranks of the last two cards, inclusive.

  - match: <subject> strictly between <last two>
    say: >-
      ((this card is higher than the last card) and (this card is lower than the card 2 back)) or ((this card
      is lower than the last card) and (this card is higher than the card 2 back))
    example: The rank must lie strictly between the last two cards.

  - match: >-
      <text> {<attribute>} [of cards] (form|forms|<must> form) (a|an) {[strictly] [non]
      (increasing|decreasing)} sequence
    say: $1 must be $2
    example: Ranks form a strictly increasing sequence.

  - match: >-
      <text> alternate {<value> / <value>|<kind> / <kind>} and {<value> / <value>|<kind> / <kind>} [at same
      time] <end>
    say: alternate $1. Alternate $2
    example: Alternate red/black and odd/even at the same time.

  - match: "{(shares|share|matches|match)} neither [its] {<attribute>} nor [its] {<attribute>} (with|of)"
    say: must have a different $2 and a different $3 from
    example: The card shares neither its suit nor its number with the last card.

  - match: "{after|on} every &(<trait>)"
    say: $1 a
    example: After every two red cards, play a black card.
