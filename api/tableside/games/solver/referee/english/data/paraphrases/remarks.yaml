# Asides that add nothing to a rule. Those that say something about cards leave a claim to check.

names:
  attributes: <attribute> [(and|or|/|, <attribute> (and|or)) <attribute>]
  idle: >-
    <be> (irrelevant|ignored|unimportant|immaterial|free|not
    (important|relevant|considered|checked))|ignored|irrelevant|(does|do) not (matter|count)|(plays|play) no
    (role|part)|(has|have) no (effect|bearing|influence)|makes no difference|<may> be anything
  past cards: >-
    (previous|earlier|prior|preceding) cards|<last>|<track>|what came before [it]|what was played
    before|<track> of play
  ties: ties|a tie|equal [@rank|@value|@number]|equality|same @rank|same @value
  next to: neighbours|neighbors|adjacent|consecutive|connected|next to each other
  ends: "{<label>} (and|/|,) {<label>}"
  for example: eg|for (example|instance)|so|thus|hence
  circle: >-
    [imagine|picture|arrange|treating|treat|think of] [<number>] <attribute> [are] [arranged] (in|on|as|form)
    a (circle|ring|loop|wheel)
  aside: ",|<open>|<stop>"

entries:
  # What does not matter.
  - match: "{<sentence>|<open>} [card] <attributes> <idle> <pause> [,]"
    unless: "<cards> : <attribute>"
    say: $1
    example: Only even cards. Suit plays no role.

  - match: ", [and] <attributes> (ignored|irrelevant) <end>"
    say: ""
    example: Only even cards, suit ignored.

  - match: "{<open> <words>} [,] [and] <attributes> <idle> <end>"
    say: $1
    example: Play a higher card than the last (aces are low and suit does not matter).

  - match: >-
      [,] (whatever|no matter|regardless of) ([its|their] <attributes> [or [of] <past cards>]|<past cards>)
      <pause>
    say: ""
    example: Any black card is correct, whatever its value; any red card is wrong.

  - match: <sentence> [<attribute> and] <past cards> <idle> <end> !(. if|; if)
    say: ""
    example: Only red cards are accepted. Previous cards do not matter.

  - match: >-
      {<stop>} (rule does not depend on <past cards>|rejected cards (<idle>|are not taken into account)) <end>
    say: $1
    example: Play only even cards. The rule does not depend on earlier cards.

  - match: ", and <attributes> <idle> <end>"
    say: ""
    example: Only even cards, and the suit is unimportant.

  - match: >-
      [,] (in|of) (any|either|all four) (@suit|@colour) &(<pause>|<open>|<must>) !(, [or|and] [a|an]
      <rank>)|<open> (any|either) <attribute> <close>
    say: ""
    example: The first three cards must be red; every card after those must be even, in either colour.

  - match: "{<stop>} (all|any|every|either) <attribute> <be> <good> <end>"
    say: $1
    example: Only even cards. All suits are allowed.

  - match: >-
      {<stop>} [there (is|are)] no (other|further)
      (restriction|restrictions|constraint|constraints|rules|conditions) [apply|applies] <end>
    say: $1
    example: Jacks, queens and kings can only be followed by clubs; there are no other restrictions.

  - match: "{<clause> <words> (is|be) (a|an) <words>} , {(a|an) <words>} , or both <end>"
    say: $1 or $2
    example: A card is accepted if it is a heart, a king, or both.

  - match: "{or <words>} ([,] or [if it is] both <end>|<open> (or both|both is <good> [too]) <close>)"
    say: $1
    example: The card is red or a face card (or both).

  - match: >-
      {or <phrase>} ((;|,) (either|one) (is allowed|is enough)|<open> (either|one) (is allowed|is enough)
      <close>)
    say: $1
    example: Match the suit or the rank of the last card; either is enough.

  - match: "[,] (going|counting) [either] up or down <end>"
    say: ", in either direction"
    example: The rank must change by not more than 2, counting up or down.

  # What kinds of card there are.
  - match: >-
      {<open>|<stop>|,} [and] {<rank>} [= <digits>] (is|are|counts as|count as) {[not] [a|an] <kind>}
      [<attribute>] <end>
    say: $1
    claim:
      kind: fact
      text: ($2) and ($3)
    example: Primes only (jacks are 11 and kings are 13; the ace is not prime).

  - match: <open> [with] {<kind>} (are|being|=|:) {<rank> (, <rank>|[,] (and|or) <rank>)+} <close>
    say: ""
    claim:
      kind: fact
      text: $1 ($2)
    example: Only primes (primes are 2, 3, 5, 7, J, K).

  - match: >-
      {ascending|increasing|descending|decreasing} {[order|<attribute>]} (, <ties> [<be>] <good> <end>|<open>
      <ties> [<be>] <good> <close>)
    say: non-decreasing
    cases:
      - part: 1
        has: descending|decreasing
        say: non-increasing
    example: Ranks must be ascending, ties allowed.

  - match: >-
      {<up>|<down>} {[<attribute>|card] [than (<last>|[last|previous] <attribute>)]} <open> (<ties> [<be>]
      <good>|or equal) <close>
    unless: >-
      no|not|never|or|<number>|<bad>|reject|rejects|avoid|except|unless|but|otherwise|else|(<up>|<down>)
      <anything> (<up>|<down>)
    say: $1 or equal $2
    example: If the last card is red, play higher (ties allowed)

  - match: "{<open>|,|<stop>} <ties> [<be>] (<good>|included) <pause>"
    say: $1
    claim:
      kind: ties
      text: the same rank as the last card
    example: The card is rejected if it is lower than the last card (ties allowed).

  - match: "{<open>|,|<stop>} <ties> ([<be>] (<bad>|not <good>)|(do|does) not count) <pause>"
    say: $1
    claim:
      kind: bars
      text: the same rank as the last card
    example: Go higher after a red card and lower after a black card. Equal ranks are rejected.

  - match: "{(multiple of|divisible by) <number>} <open> (zero|0) (counts|included) <close>"
    say: $1
    example: The difference from the previous rank is a multiple of 4 (zero included).

  - match: "{{<kind>|<value>} [<card>|<attribute>] [only]} (,|<open>) {<label>} included (<close>|<end>)"
    say: $1
    claim:
      kind: fact
      text: ($2) and ($3)
    example: Only odd cards (aces included).

  - match: <open> no {<cards>} , no {<cards>} <close>
    say: ""
    claim:
      kind: bars
      text: ($1) or ($2)
    example: Only cards from 2 to 10 (no aces, no face cards).

  - match: <open> no {<cards>} (and|or) no {<cards>} <close>
    say: ""
    claim:
      kind: bars
      text: ($1) or ($2)
    example: Only even cards (no aces and no kings).

  - match: "{<open>|,} [a|an] <ties> (counts|is <good>) <end>"
    say: $1
    claim:
      kind: ties
      text: the same rank as the last card
    example: The rank must be a multiple or a divisor of the previous rank (an equal rank counts).

  - match: <open> [so] {<cards>} (does|do) not (qualify|count) <close>
    say: ""
    claim:
      kind: bars
      text: $1
    example: The value must be a composite number (so the ace doesn't qualify).

  - match: <open> {<label>} is (neither|not) {<kind>} [nor <kind>] <close>
    say: ""
    claim:
      kind: fact
      text: ($1) and not ($2)
    example: Cards must have a composite value (the ace is neither prime nor composite).

  - match: "{<number> [<attribute>] <open>} inclusive , &(without|no|wrapping)"
    say: $1
    example: Change color, and move up or down by between 1 and 4 ranks (inclusive, without wrapping).

  # Whether values wrap around.
  - match: "[with] <ends> (are|count as|counting as|are considered|are treated as) <next to>"
    say: $1 and $2 are adjacent
    example: Rank must be adjacent to the previous rank. King and Ace count as adjacent.

  - match: <open> {<label>} (and {<label>} adjacent|next to {<label>}) <close>
    say: ($1 and $2$3 are adjacent)
    example: One rank up or down from previous card (K and A adjacent)

  - match: "{or <words>} <open> doing both is <good> <close>"
    say: $1
    example: Go lower or switch colours (doing both is fine).

  - match: "{<label>} is (next|adjacent) to {<label>}"
    say: $1 and $2 are adjacent
    example: Play a card within 2 of the last. Ace is next to king.

  - match: "{<aside>} <ends> (are not|do not count as) <next to> <end>"
    say: $1 no wrapping from $2 to $3
    example: Same suit as the last card, or a value exactly one away from it (K and A are not adjacent).

  - match: "{no (wrap|wrapping|wraparound) [around]} between <ends>"
    say: $1 from $2 to $3
    example: Play 1 higher or lower, no wrapping between king and ace.

  - match: "{(wrap|wraps|wrapping) [around|round]} between <ends>"
    say: $1 ($2 and $3 are adjacent)
    example: Play 1 higher or lower, wrapping between king and ace.

  - match: with <attribute> &(turning|wrapping)
    say: ""
    example: Each card is one higher than the last, with ranks wrapping around.

  - match: "[there is] no (wrap|wrapping|wraparound) [around] <end>"
    say: no wrapping
    example: Play 1 higher. There is no wraparound.

  - match: "{<aside>} <ends> do not connect <end>"
    say: $1 no wrapping from $2 to $3
    example: Each card must be one rank away from the last card; king and ace do not connect.

  - match: "{wrap|wraps|wrapping} [around|round] at (end|ends|top|bottom)"
    say: $1
    example: Each card is one higher than the last, wrapping around at the top.

  - match: >-
      (counting cyclically|(treating|with) <attribute> as (circular|cyclic|a
      (circle|cycle|ring|loop))|<attribute> (being treated as circular|running in a circle))
    say: wrapping around
    example: Play within 2 of the last card, treating ranks as circular.

  - match: >-
      <text> <circle> [, with <label> (next to <label>|and <label> are adjacent)] (<stop>|, [and]) {<phrase>}
      <end>
    say: $1, wrapping around
    example: Arrange the 13 ranks in a circle; the new card must be at most two steps from the previous one.

  - match: >-
      [,] [and] (going back|go back|continuing|looping back|wrapping [back]) to {<label>} after {<label>}
    say: ", $1 follows $2"
    example: Start on an ace and count up one rank at a time, going back to ace after the king.

  - match: >-
      [,] [and] (continuing|going|looping|turning corner) from {<label>} [back] [round|around] to {<label>}
    say: ", $2 follows $1"
    example: Go up by 2, continuing from king back to ace.

  - match: "[,] [and] {<label>} (loops|wraps|goes) [back] [round|around] to {<label>} <end>"
    say: ", $2 follows $1"
    example: Go up by 1, and the king wraps back to the ace.

  - match: ", and &(<label> and <label> are adjacent)"
    say: ","
    example: Each card is one rank away from the last, and king and ace are adjacent.

  - match: "{in either direction} {<open> no wrapping <close>}"
    say: $2
    example: Each card must be two ranks away from the last in either direction (no wrapping).

  - match: after [a|an] {<label>} [,] (start|go|begin) (again|over|back) (from|at|to|with) [a|an] {<label>}
    unless: two|three|four|five|2|3|4|5
    say: $2 follows $1
    example: Each card is one higher than the last; after a king, start again from ace.

  - match: "{after [a|an] <label> comes [a|an] <label>} again"
    say: $1
    example: Each card is one higher than the last; after a king comes an ace again.

  - match: "{<stop>|<open>|,} [a|an] {<label>} (goes|<may> (go|be played)) (on|after) [a|an] {<label>} <end>"
    say: $1 wrapping from $3 to $2
    example: Go up by 1. An ace may be played on a king.

  # Examples.
  - match: so that
    beside: wrap|wraps|wrapping|corner
    say: so
    example: Go up by one, wrapping around, so that an ace follows a king.

  - match: (<open>|,) (so|thus|hence) {<rank> (, <rank>|[,] (and|or) <rank>)+} (<close>|<end>)
    say: ($1)
    example: Only multiples of 4 (so 4, 8 and Q.

  - match: <open> <for example> [,|:] {<phrase>} <close>
    say: ""
    claim:
      kind: example
      text: $1
    example: go up by 1 (for example, 5 then 6)

  - match: (,|<stop>) <for example> [,|:] !(on|that|forth|long|far|are|is|play|you) {<phrase>} <end>
    say: ""
    claim:
      kind: example
      text: $1
    example: Just the cards from 2 to 10, so no aces and no faces.

  - match: <open> {<rank> (is|<may> be) followed by <rank> (or <rank>|, <rank>)+} <close>
    say: ""
    claim:
      kind: example
      text: $1
    example: Each card is one or two higher than the last (5 can be followed by 6 or 7).

  - match: "{corner|around|wrapping|wraps} <open> {<rank> ((,|->) <rank>)+ [[,] …]} <close>"
    say: $1
    claim:
      kind: example
      text: $2
    example: Each rank is two lower than the one before, wrapping around (2 -> K, A -> Q).
