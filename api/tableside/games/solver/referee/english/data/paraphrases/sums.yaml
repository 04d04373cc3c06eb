# Arithmetic on two or three cards.

names:
  attribute of: "[<attribute> of]"
  a card: >-
    <attribute of> (<this>|<back>|yours|card before it) [<attribute>]|that of
    <last>|[its|previous|preceding|last|new|current] <attribute>
  three cards: three consecutive cards|three cards in a row|three consecutive <attribute>
  few: <attribute of> last <number> (cards|<attribute>)
  addends: >-
    <a card> (and [of]|plus|+) (<a card>|<few>)|<few> (and|plus) <a card>|[two] consecutive
    (cards|<attribute>)
  adds up: >-
    (add|adds) [up] to|(sum|sums) [up] to|total|totals|come to|comes to|have a (sum|total) of|make|equal
  result: "[that|their] (sum|total|result|answer) !(of|so far)"
  product: "[that|their] (product|result|answer) !(of|so far)"
  modal: "[(<must>|<may>) [not|never]]"
  by: when divided by|modulo|mod
  as a condition: (if|when|whenever|after|only) [any] (two|three)
  prime to: coprime|co prime|relatively prime
  no factor: >-
    gcd = 1|[they] [share|have] no common (factor|factors|divisor|divisors) [(greater than|other
    than|but|except|above) (1|one)]

entries:
  - match: combined <attribute> &(of)
    say: sum
    example: The combined value of adjacent cards had to exceed twelve.

  - match: ((current|new) and (previous|last)|(previous|last) and (current|new)) (cards|<attribute>)
    say: this card and the last card
    example: The sum of the current and previous cards must be odd.

  - match: "[any] two cards (in a row|next to each other|side by side)|any two (adjacent|consecutive) cards"
    unless: <as a condition>
    say: consecutive cards
    example: Two cards side by side must total less than 15

  - match: (each|every|any) pair of (consecutive|adjacent|neighbouring|neighboring) {cards|<attribute>}
    say: consecutive $1
    example: Each pair of neighbouring cards adds up to a prime.

  - match: >-
      <text> together with {<last>|last two cards} , (<this>|it) <must> (make|have|give) (an|a) {<kind>}
      (sum|total)
    say: the sum of this card and $1 must be $2
    example: Together with the two cards before it, the card must make an odd total.

  - match: <text> together with {<last>|last two cards} , (<this>|it) <must> (total|add up to|sum to)
    say: the sum of this card and $1 must be
    example: Together with the last card, the card must total at least 10 and at most 16.

  - match: "{<attribute>} played &(<must>|is)"
    say: $1
    example: The value played must be less than the sum of the previous two values.

  - match: <sentence> dividing {<a card>} by {<number>} [<must>] (leave|leaves|give|gives) a remainder of
    say: $1 mod $2 is
    example: Dividing the card's value by four must leave a remainder of 1 or 2.

  - match: one card and next
    say: consecutive cards
    example: The difference between one card and the next must be at most 3.

  - match: last three cards <open> including (new one|<this>) <close>
    say: this card and the last two cards
    example: The sum of the last three cards (including the new one) must be even.

  - match: "{sum of <this>} with"
    say: $1 and
    example: The sum of the new card with the last card must be odd.

  - match: absolute <attribute> &(difference)
    say: ""
    example: Absolute rank difference from the last card is at most 2.

  - match: "{<must> [not]} {(be worth|make)} {<words>} when added [together] <end>"
    say: $1 add up to $3
    example: This card and the last card must make at least 10 when added together.

  - match: "{<clause>} together , {<addends>} {<must>} (be worth|make)"
    say: $1 $2 $3 add up to
    example: Together, this card and the last card must be worth at most 15.

  - match: "{<addends>} together {<must>} (be worth|make)"
    say: $1 $2 add up to
    example: This card and the last card together must make at least 12.

  - match: <clause> adding {<a card>} (to|and) {<a card>} {<must>} (give|make|produce)
    say: the sum of $1 and $2 $3 be
    example: Adding this card to the last card must give an even number.

  - match: <clause> multiplying {<a card>} (by|and) {<a card>} {<must>} (give|make|produce)
    say: the product of $1 and $2 $3 be
    example: Multiplying the card's rank by the last card's rank must give less than 50.

  - match: if adding {<a card>} (to|and) {<a card>} (gives|makes)
    say: if the sum of $1 and $2 is
    example: If adding this card to the last card gives an even number, play red; otherwise play black.

  - match: "{if|when} {<few>} (total|add up to|sum to|come to)"
    say: $1 the sum of $2 is
    example: When the last three ranks total 20 or more, play a red card; otherwise play a black card.

  - match: "{if|when} {<few>} have (an|a) {<kind>} {sum|total}"
    say: $1 the sum of $2 is $3
    example: Requires red if the last two ranks have an even sum, black otherwise.

  - match: "{<a card> plus <a card>} &((leaves|gives) [a] remainder)"
    say: ($1)
    example: The previous rank plus the new rank gives a remainder of 2 when divided by 4.

  - match: >-
      @parity [of <this>] [<must>] (match|matches|equal|equals) @parity of sum of <attribute of> last (two|2)
      (cards|<attribute>)
    say: rank plus the last rank plus the rank of the card 2 back is even
    example: The parity of your card must match the parity of the sum of the last two cards.

  - match: (any|every|each) <three cards>|<this> and last two cards
    unless: <as a condition>
    say: this card and the last two cards
    example: Any three successive cards must have an odd total.

  - match: no <three cards> <may>
    say: this card and the last two cards must not
    example: No three cards in a row may add up to more than 25.

  - match: its {sum|product|difference} (with|from) &(<a card>)
    say: the $1 of this card and
    example: A card is accepted if its sum with the last card is prime.

  - match: "{<few>} (put together|combined|added together)"
    say: the sum of $1
    example: higher than the last 2 cards combined

  # "Add this to that. The total must be …"
  - match: <sentence> [when|if] [you] add [up|together] {<a card>} (to|and) {<a card>} [together]
    say: add up $1 and $2
    example: "Add your card to the last one: the total has to be odd."

  - match: <sentence> [when|if] [you] multiply {<a card>} (by|and|with) {<a card>} [together]
    say: multiply $1 and $2
    example: Multiply the rank by the rank of the last card; the answer must be under 50.

  - match: <sentence> add [up|together] {<few>} [together]
    say: add up $1
    example: Add the last two cards. If the total is even, play red, else black.

  - match: "{add up <anything>} they (come|add up) to"
    say: $1 the sum is
    example: Add up the last two cards. If they come to more than 12, play black; otherwise play red.

  - match: "{add up {<words>} [<open> <phrase> <close>] (<stop>|:|,) <anything>} <result>"
    say: $1 the sum of $2
    rounds: 4
    example: "Add your card to the last one: the total has to be odd."

  - match: "{multiply {<words>} (<stop>|:|,) <anything>} <product>"
    say: $1 the product of $2
    rounds: 4
    example: Multiply the rank by the rank of the last card; the answer must be under 50.

  - match: >-
      <sentence> (add up|multiply) <words> {[<open> <phrase> <close>]} (<stop>|:|,) &([if] (sum|product) of)
    say: $1.
    example: "Add your card to the last one: the total has to be odd."

  - match: "{(sum|total) of <words> <must>} (come|add up|amount) to"
    say: $1 be
    example: The sum of this card and the last card must come to 14.

  - match: "{sum of <a card> and} of"
    say: $1
    example: The sum of the rank of this card and of the last card must be odd.

  - match: <clause> {[if|iff]} [<attribute> of] {<a card>} (plus|+) {<a card>} {<modal>} <adds up>
    say: $1 the sum of $2 and $3 $4 be
    example: This card plus the last card must total an even number.

  - match: >-
      {<clause>|if|iff|when|whenever} [<attribute> of] {<addends>} {<modal>} <adds up> !(<last>|<attribute>)
    say: $1 the sum of $2 $3 be
    example: Consecutive cards must make 13

  - match: <clause> {<addends>} {<must>} have (an|a) {<kind>} {sum|total|product|difference}
    say: the $4 of $1 $2 be $3
    example: Any three successive cards must have an odd total.

  - match: <clause> {<addends>} {<must>} have a {sum|total|product|difference} that is
    say: the $3 of $1 $2 be
    example: Each pair of consecutive cards must have a total that is divisible by four.

  # Remainders and factors.
  - match: (have|has|with) same remainder (as {<a card>} <by> {<number>})
    say: be (the difference between this card and $1 is a multiple of $2)
    example: The card must have the same remainder as the last card when divided by 3.

  - match: >-
      <sentence> [<this>] [<attribute>] (is|<must> be) congruent to {<a card>} [<open>] (modulo|mod)
      {<number>} [<close>]
    say: the difference between this card and $1 is a multiple of $2
    example: The rank is congruent to the previous rank modulo 4.

  - match: <sentence> consecutive (<attribute>|cards) {are|<must> [not] be} congruent (modulo|mod) {<number>}
    say: the difference between this card and the last card $1 a multiple of $2
    example: Consecutive ranks must be congruent modulo 3.

  - match: >-
      <sentence> [<this>] [<attribute>] [<must>] (share|shares|have|has) a common (factor|divisor) (greater
      than|above|other than) (1|one) with {<a card>}
    say: the greatest common divisor of this card and $1 is at least 2
    example: The rank must share a common factor greater than 1 with the last card.

  - match: "{<prime to> [(with|to) <a card>]} (<open> [ie] <no factor> <close>|, ie [,] <no factor>)"
    say: $1
    example: Rank is coprime with the previous rank (gcd = 1).

  - match: >-
      <sentence> [<this>] [<attribute>] [is|<must> be|play] [either] ((double|twice) or half|half or
      (double|twice)) [of] {<a card>} <end>
    say: (this card is equal to 2 times $1) or ($1 is equal to 2 times this card)
    example: The new card is double or half the last card.

  - match: >-
      <sentence> (of ([two] (consecutive|neighbouring|neighboring|adjacent) (<attribute>|cards)|<this>
      <attribute> and <words>) , one [<attribute>]|one of two (<attribute>|cards)) <must> divide other
      [evenly|exactly]
    say: this card must be a multiple or a divisor of the last card
    example: Of two consecutive cards, one rank must divide the other.

  - match: >-
      <sentence> (consecutive|neighbouring|neighboring|adjacent) (<attribute>|cards) [<must>] &(have|share)
      <no factor> <end>
    say: the greatest common divisor of this card and the last card is 1
    example: Neighbouring cards have no common factor other than 1.

  # Steps.
  - match: "{<must> be|is} {<a card>} plus {<number>} [,] (modulo|mod) {<digits>}"
    say: $1 $3 higher than $2 (mod $4)
    example: The rank of each card is that of its predecessor plus 3, modulo 13.

  - match: >-
      <sentence> [just] (count|go) {up|upward|upwards|down|downward|downwards} (by|in)
      {ones|twos|threes|fours|fives}
    by: counting_in_steps
    example: Count down in threes, wrapping around.

  - match: >-
      (jump|move|moves|jumps) [by] {[at least|at most|more than|no more than] <number> [or more]
      [<attribute>]} [,] (up or down|in either direction) [,] [from (<last>|last <attribute>)]
    say: be $1 away from the last card
    example: Jump at least five ranks, up or down, from the previous card.

  - match: (equals|equal|is|be) {<a card>} (plus or minus|±|+/-) {<number>}
    say: is $2 away from $1
    example: The rank equals the previous rank plus or minus 2.

  - match: "{<a card>} (plus|+) {<number>} or {<a card>} (minus|-) {<number>}"
    twins: [1, 3]
    say: $2 higher or $4 lower than $1
    example: The rank must be the previous rank plus 2 or the previous rank minus 3.

  - match: "{<attribute>} (must be|are) (adjacent|consecutive) <pause>"
    say: $1 must be 1 away from the last card
    example: Ranks must be adjacent.

  - match: "{<up>|<down>} than {<last>|previous} but not by more than {<number>}"
    unless: <may>
    say: 1 to $3 $1 than $2
    example: Play higher than the last card but not by more than four.

  - match: "{by <rank> [(, <rank>|or <rank>|to <rank>)+]} (modulo|mod) {<digits>} <end>"
    say: $1 (mod $2)
    example: The rank must advance by 1, 2, 3 or 4 modulo 13.

  - match: + {<digits>} or - {<digits>} from
    say: $1 higher or $2 lower than
    example: +2 or -2 from the last card, no wrapping

  - match: "{<number> (to|and) <number>} {<attribute>} inclusive"
    say: $1 $2
    example: Play a card within 1 to 3 ranks inclusive of the last card.

  - match: >-
      {by|within|be|are} {<number>} {<attribute>} {[apart|away|<up>|<down>]} or {more|less|fewer} <pause>
    say: $1 $2 or $5 $3 $4
    cases:
      - part: 0
        has: <text> within <anything> more END
    example: The card must be within 3 ranks or less.

  - match: "{divisible by <number> (but|and) not} by"
    say: $1 divisible by
    example: The rank must be divisible by 2 but not by 4.

  - match: <text> + {<digits>} or - {<digits>} <end>
    say: $1 higher or $2 lower
    example: +1 or -1

  - match: "{<attribute>} = {<last>|last|previous} (±|+/-) {<number>} <end>"
    say: $1 is $3 away from the last card
    example: rank = last ± 1

  - match: "{differ [from <last>]} by a multiple of {<number>} <end>"
    beside: <text> [consecutive] (<attribute>|cards|card|<this>) <must> differ
    say: be (the difference between this card and the last card is a multiple of $2)
    example: Ranks must differ by a multiple of 3.

  - match: "{<number>} (steps|places) from &(<last>|(last|previous) (one|<attribute>))"
    say: $1 away from
    example: Accepts ranks at most 3 steps from the last card, treating the ranks as a circle (K next to A).

  - match: <open> exactly , {<words>} <close>
    say: ($1)
    example: Ranks go up by two (exactly, mod 13).
