# Names that a rule gives to some cards: low and high, major suits, groups.

names:
  range: >-
    [<attribute>] [<=|>=|≤|≥|<|>|above|below|over|under] (<rank>|a) [(<rank>|to|through|,|-|or
    (less|lower|under|below|more|higher|over|above))+]
  means: "means|mean|is|are|being|=|:"
  suits: <value> (,|and|or|/) <value>
  group: group|band|set|class|category|half|bracket|tier|range|team|family
  groups: groups|bands|sets|classes|categories|halves|brackets|tiers|ranges|teams|families
  members: <suits>|(<rank>|a) [to|through|-] <rank>
  named: "[<vague>] <open> <members> <close>|<members>"
  split: >-
    (<attribute>|cards|deck) ((are|is) (split|divided|grouped|sorted|partitioned) into|(form|fall into))
    [[<number>] <groups> [:|,]]
  bridge: major|minor|pointed|pointy|rounded|majors|minors
  by group: >-
    [<must>] [be] [in|from|of] [a] {same|different|other|opposite} (<group>|<groups>) [(as|than|from)
    (<last>|card before it)] <end>
  each card: "[and] (each card|every card|[a] <this>|consecutive cards) [<must> be]"

entries:
  - match: "{<bridge>} [@suit] [cards]"
    say: (clubs or hearts)
    cases:
      - part: 1
        has: major|majors
        say: (hearts or spades)
      - part: 1
        has: minor|minors
        say: (clubs or diamonds)
      - part: 1
        has: pointed|pointy
        say: (diamonds or spades)
    example: Only minor suits are accepted.

  - match: (be|belong to) one of &(<open>)
    say: be
    example: The rank must be one of (2, 5, 9).

  - match: "{<open> <value> or <value> <close>} , {<suits>} ,"
    say: $1
    claim:
      kind: fact
      text: $1 ($2)
    example: Only the major suits, hearts and spades, are accepted.

  - match: "{<value> (@suit|cards)} {only} {<open> <phrase> <close>}"
    say: only $1 $3
    example: After a king, red cards only (hearts and diamonds) are welcome.

  - match: <open> {<value>} {<value>} <close>
    by: two_symbols
    example: Alternate between (♥ ♦) and (♠ ♣).

  # Low and high.
  - match: "{<vague>} {<value>|<kind>} [<card>] {<open> <range> <close>}"
    say: $1 $3 $2 cards
    example: Accepts high clubs (8-K) and low hearts (A-7).

  - match: "{<vague> <card>} , {<range>} ,"
    say: $1 ($2)
    example: Only low cards, A-6, are accepted.

  - match: "{<vague> <card>} only {<open> <range> <close>}"
    say: only $1 $2
    example: Low cards only (A-7).

  - match: "{<vague>} [<card>] <means> {<range>} &(<pause>|and)"
    say: $1 is $2
    example: Low cards only, where low means ace to five.

  - match: "{<word>} {where <vague> is}"
    say: $1, $2
    example: Alternate high and low where high is 8-K and low is A-7.

  - match: <stop> [here] {<vague> is <range> [(,|;|and|, and) <vague> is <range>]} <end>
    by: in_brackets
    example: Alternate high and low cards. Low is A-7; high is 8-K.

  - match: >-
      <text> [accepts|accept] [only] (<vague> cards|extremes|extreme <attribute>) [only] [are <good>|work]
      (:|, meaning|, ie) &(<rank>|a)
    say: ""
    example: "Extreme ranks only: ace to 3, or jack to king."

  - match: (pip|spot|@number|numbered) cards {only} {<open> <phrase> <close>}
    say: only number cards $2
    example: Number cards only (2–10); no aces or face cards.

  - match: (@number|pip|spot|numbered) cards &(from <rank> (to|through) <rank>|between <rank> and <rank>)
    say: cards
    example: Only number cards from 2 to 10.

  - match: "{<kind>} (@number|pip|spot) cards <open> {<rank> (, <rank>|[,] (and|or) <rank>)+} <close>"
    say: $2
    claim:
      kind: fact
      text: ($1) and ($2)
    example: Only even number cards (2, 4, 6, 8, 10) are accepted; face cards are always rejected.

  - match: >-
      {(lowest|highest) <attribute>|<number> (lowest|highest) <attribute>} <open> {<rank> (, <rank>|[,]
      (and|or) <rank>)+} <close>
    say: $2
    example: Only the three lowest ranks (A, 2, 3) and the three highest ranks (J, Q, K) are accepted.

  # Groups.
  - match: <text> {<suits>} (form|are) <group> <word> (;|,|.|and) {<suits>} (form|are) <group> <word> <end>
    say: "suits form two groups: ($1), ($2)"
    example: Clubs and hearts are team X; spades and diamonds are team Y. Alternate between teams.

  - match: <text> <attribute> (are|is) [either] &(<vague> <open>|<open>) {<named> ([,] [and|or] <named>)+}
    say: "cards form groups: $1"
    example: Ranks are either low (A-6) or high (7-K). Each card must be in the other group.

  - match: "{<split>} {<suits>} , and {<suits>}"
    say: $1 ($2), ($3)
    example: "Suits form two groups: hearts and clubs, and spades and diamonds. Alternate between the groups."

  - match: "[cards <must>] alternate [between] [two] <groups> <end>"
    say: each card must be in the other group
    example: Clubs and hearts are team X; spades and diamonds are team Y. Alternate between teams.

  - match: "{<each card>} (<may>|<must>) not be in same <group> as"
    say: $1 must be in a different group from
    example: "Ranks form groups: A-4, 5-8, 9-K. Each card must not be in the same group as the last card."

  - match: >-
      <text> <split> {[<open>] <named> ([,] [and|or] <named>)+ [<close>]} (<stop>|,) <each card> <by group>
    by: by_group
    example: Ranks are either low (A-6) or high (7-K). Each card must be in the other group.

  # Kinds of card that are told apart by a test.
  - match: >-
      (same (type|kind|class) (<open> @face (or|/) (non|not) @face <close> as <last>|as <last> <open> @face
      (or|/) (non|not) @face <close>)|same @face / non @face status as <last>)
    say: >-
      (((this card is a face card) and (the last card is a face card)) or ((this card is not a face card) and
      (the last card is not a face card)))
    example: Play the same type (face or non-face) as the last card.

  - match: <text> <this> and <last> [<attribute>] are [either] both {<trait>} or both (not|non) <trait> <end>
    say: >-
      (((this card is $1) and (the last card is $1)) or ((this card is not $1) and (the last card is not $1)))
    example: The card and the last card are both red or both not red.

  - match: (alphabetical|alphabetic|bridge) &(order (:|<open>))
    say: ""
    example: Cycle through the suits in alphabetical order (clubs, diamonds, hearts, spades).

  - match: alphabetically &(<open>)
    say: ""
    example: Suits cycle alphabetically (clubs, diamonds, hearts, spades).

  - match: "{order|cycle|sequence} <open> {<value> (, <value>|-> <value>)+ […]} <close>"
    say: $1 $2
    example: Cycle through the suits in alphabetical order (clubs, diamonds, hearts, spades).
