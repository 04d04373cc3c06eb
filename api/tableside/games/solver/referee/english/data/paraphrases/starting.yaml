# Sentences about the first card. They are worded so freely that they are known by the words they use.

names:
  opening: >-
    first|start|starts|begin|begins|open|opens|empty|initially|no last card|no card has been [accepted|played]
    [yet]|position 1
  idle: >-
    <card>|<track>|<be>|<may>|<good>|game|round|play|played|used|go|come|comes|as|a|an|to|on|with|for|of|when|if|it|there|at|in|accepts|accept|true|you|we|by|sequence|:|,
  free: >-
    (any|all|every) [kind|type|one]|anything|everything|(does not matter|do not mind) which
    [comes]|free|unrestricted|vacuously|always|wild|no
    (constraint|constraints|restriction|restrictions|condition|conditions|requirement)
  same rule: "[same|this|that] (rule|restriction|condition|constraint|requirement)|it"
  fitting: >-
    (any|a) [such|<good>|qualifying|matching] card ((that|which)
    (meets|satisfies|fits|follows|obeys)|meeting|satisfying|fitting) <same rule>|(any|a)
    (such|<good>|qualifying|matching) card|(any|a) card (in|from) (this|that) (range|set)|(any|one) of
    (these|those) [<number>] [cards]
  from one: >-
    [counting] first card (is|being|counts as|as|has|occupies|=) [in|at] [position|place|slot|card]
    (1|one)|[with] positions ([are|being] (counted|numbered)|start) (from|at) (1|one)|first position is
    (1|one)|1 for first card|from 1|1 (indexed|based)|(counting|counted|starting) from (1|one)
  starts: (start|open|begin|go first|be [played] first [card]) [<track>]
  anything goes: (anything|any card|every card) (is <good>|goes)
  every nth: (every|each) (<nth>|other|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth)
  counted: position|positions|place|places|slot|nth|index|<every nth>
  any value opens: >-
    &([(<opening>|(any|either|(does not matter|do not mind) which) <attribute>|<idle>)+] (<opening>))
    &([(<opening>|(any|either|(does not matter|do not mind) which) <attribute>|<idle>)+] ((any|either|(does
    not matter|do not mind) which) <attribute>)) (<opening>|(any|either|(does not matter|do not mind) which)
    <attribute>|<idle>)+

entries:
  - match: "{<stop>} <from one> <end>"
    beside: <counted>
    say: $1
    example: Even positions are filled by red cards. Positions are counted from 1.

  - match: <open> <from one> <close>|, <from one> <end>|<text> <from one> ,
    beside: <counted>
    say: ""
    example: rank mod 3 = position mod 3 (positions start at 1)

  - match: <text> [starting|beginning] from (start|beginning|first card [on]) [<on track>] (:|,)
    unless: <every nth>
    say: ""
    example: From the first card on, the colours follow the repeating pattern RRBB.

  - match: >-
      [,] (starting|beginning|counted|counting) (from|with|at) (first card|position 1|start) [<on track>]
      <pause>
    unless: <every nth>
    say: ", from the start"
    example: Parity pattern even-odd-odd, repeated, starting from the first card.

  - match: "{from (start|beginning)} <on track>"
    say: $1
    example: Repeat red, red, black from the start of the line.

  - match: <stop> (<track>|it|cycle|you) <may> (start|begin) (anywhere|at any point) [in cycle] <end>
    say: ", starting anywhere"
    example: Suits cycle clubs, hearts, spades, diamonds. You may start anywhere in the cycle.

  # The rule holds for the first card too, as it does when nothing is said.
  - match: "{<stop>} ((<fitting>) <may> <starts>|first card (is|<may> be|<must> be) (<fitting>)) <end>"
    say: $1
    example: Only red cards. Any card that satisfies the rule may start the line.

  - match: "{<stop>} <track> [<may>] (start|starts|open|opens|begin|begins) with (<fitting>) <end>"
    say: $1
    example: Only red cards. The line starts with any such card.

  - match: >-
      {<stop>} (first card [<must>] [also] (follows|follow|obeys|obey|meets|meet|satisfy|satisfies) <same
      rule>|<same rule> [also] applies to first card) [too|as well] <end>
    say: $1
    example: Only red cards. The first card follows the same rule.

  - match: >-
      {<stop>} &([(<opening>|<free>|<idle>)+] (<opening>)) &([(<opening>|<free>|<idle>)+] (<free>))
      (<opening>|<free>|<idle>)+ <end>
    say: $1 any card may start
    example: >-
      At even positions, match the previous card's color; at odd positions, match its parity. The card in
      position 1 is free.

  - match: (<stop>|<open>) &([<words>] {any|either|which} {<attribute>}) <any value opens> (<close>|<end>)
    say: . start with $1 $2
    example: Go higher. Any rank may start.

  # Alternation may start with either, so this adds nothing.
  - match: >-
      (<stop>|,) &([(<opening>|either [kind|type|one|group]|<idle>)+] (<opening>)) &([(<opening>|either
      [kind|type|one|group]|<idle>)+] (either [kind|type|one|group])) (<opening>|either
      [kind|type|one|group]|<idle>)+ <end>
    beside: alternate|alternates|alternating|take turns|other group
    say: ""
    example: Alternate hearts and spades. Either may start.

  - match: start with which
    say: start with any
    example: Alternate colours. It does not matter which colour comes first.

  - match: >-
      <open> &([(<opening>|<free>|<idle>)+] (<opening>)) &([(<opening>|<free>|<idle>)+] (<free>))
      (<opening>|<free>|<idle>)+ <close> <end>
    say: . any card may start
    example: Odd and even cards take turns (it doesn't matter which starts).

  - match: "{<word>} , [and] &((first card|<track>) (<must>|is|starts|opens|begins))"
    unless: if|when|unless|or
    say: $1.
    example: Parity alternates, and the first card is even.

  - match: >-
      {<sentence>} (first card (is|<must> be)|start with) {<cards>} {, then <cards> , then <phrase> repeating}
      <end>
    say: $1 $2 $3. Start with $2
    example: Start with a diamond, then a spade, then a heart, then a club, and keep repeating that order.

  - match: ", with {<cards>} (going|coming|played) first <end>"
    say: . Start with $1
    example: Hearts and spades alternated, with a heart coming first.

  - match: <stop> {<cards>} (goes|comes) first <end>
    say: . Start with $1
    example: Face cards and non-face cards take turns. A face card goes first.

  - match: <stop> it (starts|begins|opens) with
    say: . Start with
    example: The sequence runs low (A-4), middle (5-9), high (10-K) and repeats. It starts with a low card.

  - match: >-
      {(start|begin|open) with <words>} [,] (and|then) {<phrase>} (from then on|after that|thereafter) <end>
    say: $1. $2
    example: Open with a black card and alternate colours from then on.

  - match: "{(start|begin|open) with <words>} , then keep {each <attribute>} &(within|above|below)"
    say: $1. $2 must be
    example: Begin with a seven, then keep each value within two of the one before.

  - match: "{first card <must> <words>} [,] and (from there on|from then on|after that|thereafter) [,]"
    say: $1. After that,
    example: The opening card has to be a face card, and from there on each card must change suit.

  - match: <sentence> first card (is|<must> be) {<cards>} , then &(alternate|go|<attribute>|each|every)
    say: start with $1, then
    example: The first card is a heart, then alternate colors.

  - match: "{<sentence> first card (is|<must> be) <cards>} [,] and &(each|every|<attribute>)"
    say: $1.
    example: The first card is an ace and each card is one higher than the last.

  - match: <text> after first card , &(each|every|all)
    say: any card may start.
    example: After the first card, all cards must be red.

  - match: first card <open> position 1 <close>
    say: first card
    example: The first card (position 1) must be red.

  - match: ", [you] <may> start with any [card|one] <end>"
    say: . any card may start
    example: Suits cycle clubs, hearts, spades, diamonds, you may start with any one.

  - match: "{first card} , which (<may> be anything|is free) <end>"
    say: $1. any card may start
    example: Every card must match the colour of the first card, which can be anything.

  - match: >-
      <sentence> first {<number>} [cards] (<may> be (anything|any cards)|are (free|unrestricted|[always]
      <good>)) <end>
    say: the first $1 cards may be anything
    example: Each card has the same parity as the card three positions before it. The first three are free.

  - match: <sentence> <anything goes> until (<track> (has|holds|contains)|there are) {<number>} cards <end>
    say: the first $1 cards may be anything
    example: Match the suit of the card two back. Anything goes until there are two cards.

  - match: >-
      <sentence> (while|if|when) (<track> (has|holds|contains)|there are) fewer than {<number>} [cards] ,
      <anything goes> <end>
    say: the first $1 cards may be anything
    example: If there are fewer than two cards, anything goes. Match the colour of the card two back.

  - match: <stop> any {two|three} cards <may> (start|open|begin) [<track>] <end>
    say: . The first $1 cards may be anything
    example: Match the colour of the card two back. Any two cards may start.

  - match: <sentence> <anything goes> for first {<number>} cards <end>
    say: the first $1 cards may be anything
    example: Anything goes for the first two cards. After that, play red.

  - match: <sentence> <track> [<must>] (start|starts|open|opens|begin|begins) (with|on)
    say: start with
    example: Colors alternate. The line has to open with a black card.

  - match: (<sentence>|{…}) <track> <may> (start|open|begin) (with|on) &(any)
    say: $1 Start with
    example: Alternate colours. The line may open with any red card.

  - match: <sentence> first card (is|<may> be) (any|a random)
    say: start with any
    example: Alternate colours. The first card is a random card.

  - match: "{<stop>} first card <must> (also be {<words>}|be {<words>} (too|as well)) <end>"
    say: $1
    claim:
      kind: bars
      text: not ($2$3)
    example: Only red cards. The first card must also be red.

  - match: <sentence> {any <cards>} <may> be first card <end>
    say: $1 may start
    example: Alternate colours. Any red card may serve as the first card.

  - match: "{start with|<open> starts with} (two|three) {<cards>} <end>"
    beside: (two|three) <cards> , [then] (two|three) <cards>
    unless: (two|three) <cards> , [then] (two|three) <cards> , [then] (one|two|three)
    say: $1 a $2
    example: Two odd, two even, repeat (starts with the two odd)
