# Counts, totals and streaks on the main track.

names:
  laid: accepted|played|laid [down]|down
  there: "[already|currently] <on track> [so far|already]|[already] <laid> [so far|already|<on track>]|so far"
  have been: (have|has) [already] been <laid> [so far|already|<on track>]|(are|is) <there>
  two cards: any two (consecutive|adjacent|neighbouring|neighboring) cards|<this> and <last>|<last> and <this>
  counted: "[non] (<value>|<kind>|<label>) [cards]"
  bound: (fewer than|less than|more than|at least|at most|no more than) <number>
  at most: only|at most|no more than|max|[a] maximum [of]
  its: (of|with) (its|this|that|same) {<attribute>}
  all: (all|all of) [<attribute> of] ([<laid>|<track>] (cards|<attribute>) [<there>])
  with it: >-
    (including|incl [.]|counting|plus) (<this>|that card|new one|this one)|[first card and] <this>
    included|with <this> added
  total: sum|total

entries:
  - match: there are more {<counted>} than {<counted>} <there>
    say: the count of $1 cards on the main track is higher than the count of $2 cards on the main track
    example: If there are more red than black cards on the table, play black.

  - match: "{count of <trait>} cards cards"
    say: $1 cards
    example: If there are more red than black cards on the table, play black.

  - match: "{<bound>} cards <its> <have been>"
    say: the count of cards of the same $2 on the main track is $1
    example: Accepted only if fewer than 4 cards of this suit have been accepted so far.

  - match: "{if|when|unless} there (are|is) {<bound>} {<counted>} <there>"
    say: $1 the count of $3 on the main track is $2
    example: If there are more than three red cards on the table, play a black card.

  - match: <text> count {<counted>} <there> (<stop>|:) if (that|this|) (count|@number|it)
    say: if the count of $1 on the main track
    example: >-
      Count the red cards accepted so far. If the count is even, play an even card, and if it is odd, play an
      odd card.

  - match: >-
      <text> <at most> {<number> <counted>} (<be> <good>|<may> be (played|accepted)|[total]) (<on track>|in
      (total|all))
    say: at most $1 in total
    example: At most three face cards in the line

  - match: <text> <track> <may> (hold|contain|have) <at most> {<number> <counted>} [in (total|all)]
    say: at most $1 in total
    example: The line may contain no more than three face cards in total.

  - match: >-
      {at most <words> in total} (<stop>|,) (all other cards|other cards|non <trait> cards|<value> cards) are
      [always] (<good>|free|unrestricted) <end>
    say: $1
    example: Only three face cards are allowed in the whole sequence; other cards are unlimited.

  - match: "{<at most> <number>} [<laid>] cards (of any [one]|per|of each) {<attribute>}"
    say: $1 cards of each $2
    example: At most two cards of any one rank in the sequence.

  - match: "{<number> times} at most"
    say: at most $1
    example: Each suit may appear three times at most.

  - match: <text> (all|every|each) {<attribute>} [<on track>] (<must> be|is|are) (distinct|unique) <end>
    say: never repeat a $1 on the main track
    example: All ranks in the line must be distinct.

  - match: "{if|when} [there is|there are] {(an|a) <kind>} @number of {<counted>} <have been>"
    say: $1 the count of $3 on the main track is $2 number
    example: If an even number of red cards has been accepted so far, play an even rank; if not, an odd rank.

  - match: "{if|when} <track> (has|holds|contains) {(an|a) <kind>} @number of cards"
    say: $1 the count of cards on the main track is $2 number
    example: If the line has an even number of cards, play red; otherwise play black.

  - match: >-
      <text> once a {<attribute>} has been <laid> , (you <may> not (use|play) (it|that <attribute>) again|it
      <may> not be (used|played) again)
    say: never repeat a $1 that is on the main track
    example: Once a rank has been accepted, it can't be used again.

  - match: "{never repeat a <attribute>} that is on <track>"
    say: $1 on the main track
    example: Once a rank has been accepted, it can't be used again.

  - match: "{<must>} appear at least once (in|among)"
    say: $1 appear in
    example: The card's suit must appear at least once among the last three cards.

  - match: every <laid> card [played] so far|all [earlier] cards [<laid>] before it
    say: every card so far
    example: Each card must be superior to every accepted card so far.

  - match: >-
      {appear|occur|be (played|used|accepted|seen)} <on track> &(more than|twice|<number> times|at most)
    say: $1
    example: No rank may appear on the mainline twice.

  - match: "{once|twice} at most"
    say: at most $1
    example: Each rank can be used twice at most.

  - match: <text> <track> <may> (hold|contain|have) &((at most|no more than) <number> cards of (each|any))
    say: ""
    example: The line may hold at most four cards of each suit.

  - match: "{if|when} (<attribute>|cards) <there> (add up to|sum to|total)"
    say: $1 the total so far is
    example: If the values accepted so far total a multiple of 3, play red; otherwise play black.

  - match: "{if|when|whenever} {<counted>} [<there>] outnumber {<counted>} [<there>] ,"
    say: $1 the count of $2 on the main track is higher than the count of $3 on the main track,
    example: Whenever the reds already in the line outnumber the blacks, the next card must be black.

  - match: >-
      <text> once {<number>} {<counted>} <have been> , no (more|further) {<counted>} [<may> be
      (played|accepted)|are <good>] <end>
    say: at most $1 $2 in total
    twins: [2, 3]
    example: Once two face cards have been accepted, no further face cards can be played.

  - match: "{<must> not|<may> not} be (played|accepted) until (a|an|at least one) {<counted>} <have been>"
    say: may only be played if the count of cards ($2) on the main track is at least 1
    example: Kings can't be played until a queen has been accepted.

  - match: "{<number>} consecutive cards {<may>|<must>} (never|not) all (be|have) [of] same {<attribute>}"
    say: never $1 cards of the same $3 in a row
    example: Three consecutive cards may never all be the same colour.

  - match: no {two|three|four} consecutive cards <may> all (be|have) [of] same {<attribute>}
    say: never $1 cards of the same $2 in a row
    example: No three consecutive cards may all have the same parity.

  - match: "{if|when} <track> (has|holds|contains) {(an|a) <kind>} @number of {<cards>} &(<pause>)"
    say: $1 the count of $3 on the main track is $2 number
    example: Play an even rank when the line holds an even number of red cards, otherwise an odd rank.

  - match: <text> each {<attribute>} [only] once [only] <end>
    say: at most one card of each $1
    example: each rank only once

  - match: <text> two {<cards> [<attribute>]} are never (next to each other|adjacent) <end>
    say: never two $1 in a row
    example: Two odd numbers are never next to each other.

  # Totals.
  - match: >-
      <text> keep a running <total> [of ([all] [<laid>|card] (cards|<attribute>) [<there>]|<all>)] <stop>
      (it|[running] <total>)
    say: the running total
    example: Keep a running total of the ranks. It must never be a multiple of 5.

  - match: (running|cumulative) <total> of ([all] [<laid>|<track>] (cards|<attribute>) [<there>]|<track>)
    say: running total
    example: running total of ranks (including this card) <= 100

  - match: <total> of [all] (<laid>|<track>) (cards|<attribute>) [<there>] !(of)
    say: total so far
    example: If the sum of the accepted ranks is even, play red; otherwise play black.

  - match: <total> [<attribute>] of (<all>|<track>|every <attribute> <on track>)
    say: total so far
    example: The total value of the mainline, new card included, must never go over 100.

  - match: cumulative [<attribute>] <total>
    say: running total
    example: Cumulative rank sum (this card included) is never divisible by 5.

  - match: (running <total>|total so far) (, <with it> ,|<open> <with it> <close>|<with it>)
    say: running total including this card
    example: Cumulative rank sum (this card included) is never divisible by 5.

  - match: <text> (after <this> is (added|played)|with <this> added) , total so far
    say: the running total
    example: After the card is added, the total of the whole line must not be divisible by five.

  - match: <text> keep running total
    say: the running total must be
    example: Keep the running total even.

  - match: <text> total so far &((<may>|<must>) (never|not))
    unless: already
    say: the running total
    example: The sum of all accepted ranks must never exceed 60.

  - match: <total> of [all] (previously <laid>|previous|earlier) (cards|<attribute>) [<there>] !(of)
    say: total so far
    example: If the sum of all previously accepted ranks is even, play red; if it is odd, play black.

  - match: "[a] <this> is {<bad>} if it would (make|bring) total so far [to]"
    say: a card is $1 if the running total including this card is
    example: A card is rejected if it would bring the total so far to a multiple of 7.

  - match: >-
      <sentence> (you <may> not play a card that|<this> <must> not) (bring|brings|take|takes|make|makes)
      [running] <total> [so far] [to]
    say: the running total must not be
    example: You may not play a card that takes the running total above 60.

  # Streaks.
  - match: >-
      {at most <number>} (consecutive cards|cards in a row) <may> (share|have|be [of]) (a|same) {<attribute>}
    say: $1 cards of the same $2 in a row
    example: At most two consecutive cards may share a colour.

  - match: >-
      <text> {there (<may>|<must>) (not|never) be|no more than|never|no} {<number> <trait>} [cards] [in a row]
      or {<number> <trait>} [cards] in a row <end>
    say: $1 $2 cards in a row. $1 $3 cards in a row
    cases:
      - part: 1
        has: there
        say: no $2 cards in a row. No $3 cards in a row
    example: There may never be three odd cards in a row or three even cards in a row.

  - match: "{<attribute>} (that was just played|just played)"
    say: $1 of the last card
    example: The suit must differ from the suit just played.

  - match: >-
      <text> ((of|in|among) <two cards> [,] at least one|at least one of <two cards>) (<must>
      (be|have)|is|has) {<cards> [<attribute>]} <end>
    say: (this card is $1) or (the last card is $1)
    example: At least one of any two neighboring cards must be red.

  - match: >-
      <text> ((of|in|among) <two cards> [,] exactly one|exactly one of <two cards>) (<must> (be|have)|is|has)
      {<cards> [<attribute>] [<open> <phrase> <close>]} <end>
    say: (this card is $1) or (the last card is $1), but not both
    example: Of any two adjacent cards, exactly one must be a face card (J, Q, K).
