# Positions on the main track: lists of them, pairs, and patterns that are spelled out.

names:
  going on: "[,] (…|etc|and so (on|forth))"
  elsewhere: (anywhere|everywhere) else|elsewhere|(at|in) (any|all) other (time|times|position|positions)
  others: (cards|those) in between|others|other cards|other positions|rest
  position: "[its|<this>|card] [1 based] position [@number] [<on track>]"
  in pairs: >-
    <attribute> [<must>] (come|comes|appear|repeat|repeats|go|are played|be played) in
    (pairs|twos|doubles)|cards [<must>] (come|are played) in [<attribute>] pairs [of same <attribute>]
  paired: >-
    ((cards|<track>) (are|is) (grouped|split|divided|built|read|made [up]|played) (in|into|of|as)|cards (come
    in|form)|split <track> into) [consecutive] [non overlapping] (pairs|twos)
  first pairs: (1|1st) [and|&|+] (2|2nd) , [cards] (3|3rd) [and|&|+] (4|4th) [, 5 6] <going on>
  share: "[<must>] (share|have|are|be|match in) [a|same]|same"

entries:
  - match: <open> r = @red , b = @black <close>
    say: ""
    example: The pattern is R R B (R = red, B = black).

  # On other decks, B may be blue.
  - match: "{<letters> [(<letters>|, <letters>)+]}"
    by: colour_initials
    claim:
      kind: fact
      text: black spades
    example: BBR BBR BBR

  - match: "{<trait> [cards]} (alternate|alternates) with"
    say: alternate between $1 and
    example: Red cards alternate with black cards.

  - match: <text> {<open> <words> [, <words>] <close>} alternate with
    say: alternate between $1 and
    example: (Hearts, spades) alternate with (clubs, diamonds).

  - match: "{<must> alternate|alternate} (along|on|in) <track>"
    say: $1
    example: Red and black cards must alternate on the main line.

  - match: "{, then back to <trait>} [again] <end>"
    say: $1, repeating
    example: Hearts, then spades, then clubs, then back to hearts.

  - match: a pair of
    say: two
    example: Play a pair of red cards, then a pair of black cards.

  - match: "{pattern|sequence|cycle} <open> {<trait> (, <trait>|<trait>)+} <close>"
    say: $1 $2
    example: Colours follow the pattern (red, red, black).

  - match: (continue|continues|follow|follows) {<attribute>} pattern
    say: repeats
    example: "The main line continues the colour pattern: red, black, black."

  - match: >-
      <text> <track> (goes|runs|follows|repeats|<must> (read|go|follow|spell out)) [[<attribute>] pattern|a
      (block of <number>|<number> card [<attribute>] pattern) :]
    say: repeat
    example: "The main line continues the colour pattern: red, black, black."

  - match: "[in] [a] <number> (card|step) {cycle|pattern} [that repeats] &(:)"
    say: in the $1
    example: "Suits go in a three-card cycle: hearts, clubs, spades."

  - match: "{repeat|repeats} in blocks of <number> :"
    say: $1
    example: "Colours repeat in blocks of three: red, black, black."

  - match: "{<number> <trait> [cards]} are &(followed by <number>)"
    say: $1
    example: Two red cards are followed by three black cards.

  - match: "{<number> [cards] of} same {<attribute> [,] then <number> [cards] of} (other|another|a different)"
    say: $1 one $2 the other
    example: Three cards of the same colour, then three of the other.

  - match: "{<number> [cards] of one <attribute> [,] then <number> [cards] of} another"
    say: $1 a different
    example: Two cards of one suit, then two cards of another.

  - match: "{<attribute> alternate} in (blocks|groups|runs) of {<number>} <end>"
    say: $1 every $2 cards
    example: Colours alternate in runs of three.

  # The nth card.
  - match: <text> (nth|n th) card [<on track>] {<phrase>} (when|if) n is
    say: this card $1 if the position is
    example: The nth card must be red when n is even.

  - match: <text> (nth|n th) card [<on track>] {(<must>|<may>) [not]} have [a] {<attribute>} [of] n <end>
    say: this card's $2 $1 equal the position
    example: The n-th card of the line may not have rank n.

  - match: <text> (nth|n th) card [<on track>] {<phrase>} n <end>
    say: this card $1 the position
    example: The nth card must have a rank of at most n.

  - match: >-
      @parity [of [<this>] <attribute>] [<must>] (match|matches|equal|equals|(be|is) same as) @parity of
      <position>
    say: rank plus the position is even
    example: The parity of the rank must match the parity of the card's 1-based position in the mainline.

  - match: "[<attribute>] [<must>] (have|has) same @parity as (card position [<on track>]|<position>)"
    say: rank plus the position is even
    example: >-
      The rank must have the same parity as the card's position in the line (the first card is position 1).

  - match: "{<kind> <attribute>|<cards>} (go|goes) in &(<kind> [numbered] (positions|places))"
    say: $1 in
    example: Odd values go in odd-numbered places and even values in even-numbered places, counting from 1.

  - match: positions {<digits> (, <digits>)+} <going on>
    by: ordinals
    example: Positions 4, 8, 12, ... (counting from 1) accept only face cards.

  - match: "{(prime|even|odd) [@number|[numbered] positions]} <open> (<nth>|<digits>|,)+ (…|etc) <close>"
    beside: position|positions
    say: $1
    example: Cards in prime-numbered positions (2nd, 3rd, 5th, 7th, ...) are red; all the others are black.

  - match: "{every card|all cards|cards} after (that|those|them) &(<must>|is|are)"
    beside: first <number> cards
    say: after that, cards
    example: The first three cards are red; every card after that must be black.

  - match: >-
      {first {<number>} cards <words>} (;|,|.) [and] from {<word>} [card] (on|onward|onwards) [,] [they
      are|they <must> be]
    by: from_then_on
    example: The first five cards of the line are red, and from the sixth onwards they are all black.

  - match: all (later|subsequent) (cards|positions)
    unless: if
    say: after that, cards
    example: The first five cards must be red and all later cards black.

  - match: "{<cards>} (at|in) (all|any) other (position|positions) <end>"
    say: otherwise $1
    example: Play a heart in every fourth position, and black cards in all other positions.

  - match: <clause> (elsewhere|at [all|any] other (time|times)|rest of time) [,]
    say: otherwise
    example: A face card must be played after an ace. At all other times, a non-face card must be played.

  - match: "{<kind> [numbered]} places [<on track>]"
    say: $1 positions
    example: Odd values go in odd-numbered places and even values in even-numbered places, counting from 1.

  - match: "{(at|in) <kind> [numbered] positions} &(<rank>|match)"
    say: $1,
    example: At even positions match the previous color; at odd positions match the previous parity (1-based).

  - match: <clause> {(even|odd) [numbered] positions} [by] &([a|an] (<vague>|<rank>|<value>))
    say: $1 must be
    example: Odd-numbered positions are occupied by red cards and even-numbered positions by black cards.

  - match: <text> every (other|second) card , (starting|beginning) with (second|2nd) [card] ,
    say: cards in even positions
    example: Every other card, starting with the second, must be red.

  - match: <text> every other card , (starting|beginning) with first [card] ,
    say: cards in odd positions
    example: Every other card, starting with the first, must be red.

  - match: >-
      (<stop>|,) [and|with] (<others> (<may> be (anything|any <attribute>)|are free|do not matter|are
      unrestricted)|no (restriction|restrictions|limits) on <others>|anything goes in between|any card is
      <good> in other positions) <end>
    say: ; otherwise anything
    example: Every third card must be a heart. The cards in between can be anything.

  - match: >-
      {(every|positions|<nth>) <words> (<must> be|is) {<cards>}} [,] and ({<cards>} (<may>|<must>|are) not
      [be] (played|<good>) <elsewhere>|no other card (is|<may> be)) <end>
    twins: [2, 3]
    say: $1; otherwise not $2
    example: Every 4th card is a spade, and no other card is.

  - match: "{on|in|at} {<kind> [numbered]} (turns|plays|moves)"
    say: in $2 positions
    example: red on odd turns, black on even turns

  - match: <stop> in between , (play any card|anything goes) <end>
    beside: <text> every
    say: ; otherwise anything
    example: Every fourth card must be a spade; in between, play what you like.

  # Pairs, counted from the start.
  - match: "{<text> <paired>} <open> [cards|positions] <first pairs> <close>"
    say: $1
    example: Cards are played in pairs (1-2, 3-4, and so on). Both cards in a pair must have the same suit.

  - match: <text> <paired> [from start] (<stop>|:|, [and]) &([<words>] (each|a|every) (pair|group))
    say: ""
    example: Cards come in pairs. The ranks in each pair must add up to 14.

  - match: <clause> (within|in) each pair [of cards] [,] second [card] {<phrase>} first [card] <end>
    say: in even positions, this card $1 the last card
    example: Cards come in pairs. Within each pair, the second card must be higher than the first.

  - match: (both|two) cards (in|of) (a|each) pair {(<must>|<may>) [not] (be|have) [of]} same {<attribute>}
    say: in even positions, this card $1 the same $2
    example: Cards are played in pairs (1-2, 3-4, and so on). Both cards in a pair must have the same suit.

  - match: >-
      (each|every) pair <must> (contain|have) one {<trait>} [card] and one {<trait>} [card] [, in (either|any)
      order] <end>
    say: >-
      in even positions, ((this card is $1) and (the last card is $2)) or ((this card is $2) and (the last
      card is $1))
    example: Cards come in pairs. Each pair must contain one red card and one black card, in either order.

  - match: <attribute> in each pair [<must>] (sum|add up) to
    say: in even positions, this card and the last card must add up to
    example: Cards come in pairs. The ranks in each pair must add up to 14.

  - match: >-
      <text> <in pairs> : (card|cards) 1 and 2 <share> {<attribute>} , (card|cards) 3 and 4 <share>
      <attribute> <open> different from 1 and 2 <close> <going on>
    say: $1 comes in pairs
    example: >-
      Colours come in pairs: cards 1 and 2 same colour, cards 3 and 4 same colour (different from 1 and 2),
      and so on.

  - match: >-
      <text> <in pairs> : (card|cards) 1 and 2 <share> {<attribute>} , (card|cards) 3 and 4 <share>
      <attribute> <going on>
    say: in even positions, play the same $1.
    example: "Colours come in pairs: cards 1 and 2 share a colour, cards 3 and 4 share a colour, etc."

  - match: >-
      <text> (cards come in pairs of same {<attribute>}|{<attribute>} come in pairs) : (2nd|second) [card]
      matches [<attribute> of] (1st|first) , (4th|fourth) matches (3rd|third) <going on>
    say: in even positions, play the same $1$2.
    example: >-
      Suits come in pairs: the second card matches the first, the fourth matches the third, and so on.

  - match: >-
      [,] [and] each [new] pair <must> (have|use|be [of]) a different {<attribute>} (from|than|to) (pair
      [just] before [it]|(last|previous) pair)
    say: . In odd positions, play a different $1
    example: Suits come in pairs, and each pair must be a different colour from the last pair.

  - match: "{{<attribute>} <words> in pairs} . in odd positions , play a different {<attribute>}"
    twins: [2, 3]
    say: $1
    example: Suits come in pairs, and each pair must be a different suit from the last pair.

  - match: <text> cards [<must>] (come|be played|are played) in pairs of same {<attribute>} <end>
    say: in even positions, play the same $1
    example: cards come in pairs of the same rank

  - match: second card of (each|every) pair <must> (match|have same) {<attribute>} (of|as) first [card]
    say: in even positions, play the same $1 as the last card
    example: The second card of each pair must match the colour of the first.

  - match: >-
      {in even positions <phrase>} (<stop>)+ (first card of (each|a|every) pair (<may> be anything|is free)|a
      new pair <may> (begin|start) with any card|[there is] no constraint between pairs)
    say: $1
    example: In even positions, play the same suit as the last card. A new pair may start with any card.

  - match: >-
      <text> [card] [<attribute>] (zigzag|zig zag|<must> alternately rise and fall|<must> go up , down , up ,
      down <going on>) (:|<open>) (2nd|second) [card] [is] <up> than (1st|first) , (3rd|third) [card] [is]
      <down> than (2nd|second) [, (4th|fourth) [is] <up> again] <going on> [<close>]
    say: in even positions, go up; in odd positions, go down
    example: "Ranks zigzag: the 2nd card is higher than the 1st, the 3rd lower than the 2nd, and so on."
