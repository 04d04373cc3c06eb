# The English that does not depend on the deck. Each entry gives the phrases for one kind of token, with its
# value and marks. The longest phrase wins, and of two entries the later. "The" is never written.
# An entry of single words may be `like` a commoner word. Paraphrases then take them for that word.

names:
  track: "[main] (track|line|row|pile)|mainline|sequence|series|table|layout|chain"
  played: played|accepted|placed|laid|correct|valid|legal
  last: last|previous|prev|preceding|prior|latest|most recent|top|old
  up: increase|increases
  down: decrease|decreases
  goes: "[goes|going|went|count|counts|move|moves]"
  how: "[legally|correctly|successfully|validly]"
  higher: higher|greater|larger|bigger|above|over
  lower: lower|smaller|lesser|below|under
  more: <higher>|more
  less: <lower>|less|fewer
  equal: equal|equals|same
  good: accepted|allowed|valid|legal|playable|permitted|acceptable|correct|ok|okay|fine|good
  wrap: (wrap|wraps|wrapping|wrapped|wraparound|loop|loops|looping) [back] [around|round]

entries:
  - match: ","
    kind: COMMA
    example: Spades only, any rank.

  - match: ".|;|!|?|\\\n|•"
    kind: STOP
    example: BLACK CARDS ONLY!

  - match: ":"
    kind: COLON
    example: "Rejected: all face cards"

  - match: ->|-->|=>|→|⇒|➔|➜|⟶
    kind: ARROW
    example: ♠ → ♥ → ♦ → ♣ → ♠

  - match: ...|..|....|…|etc|etc.|[and] so (on|forth)
    kind: ETC
    example: Rank in 2..5 or 9..12 (inclusive).

  - match: "-"
    kind: DASH
    example: Ranks 4 - 9

  - match: and|&|&&|as well as|and also|∧
    kind: AND
    example: Sevens and up (ace low)

  - match: or|and / or|∨|\|\|
    kind: OR
    example: No aces or kings

  - match: /
    kind: OR
    marks: slash
    example: Only red cards (♥/♦) with ranks 6-10.

  - match: nor
    kind: NOR
    example: The card is neither a 7 nor a King.

  - match: but|whereas|however
    kind: BUT
    example: Everything but red face cards.

  - match: except [for]|excluding|other than|with exception of|besides
    kind: EXCEPT
    example: Any suit except diamonds.

  - match: apart from
    kind: EXCEPT
    marks: apart
    example: Even cards are in, apart from queens.

  - match: "[but|and] (not|never) both"
    kind: XOR
    example: red or even, but not both

  - match: if|when|whenever|in case
    kind: IF
    example: Valid when 3 < rank < 11.

  - match: while
    kind: WHILE
    example: While the main line has fewer than 3 cards, play red

  - match: playing
    kind: PLAYING
    example: When playing a black card go lower, otherwise go higher

  - match: only (if|when)
    kind: ONLYIF
    example: A card is rejected only if it is a spade

  - match: but only (if|when)
    kind: ONLYIF
    marks: but
    example: Any card is allowed, but only if it is red

  - match: if and only if|iff|exactly when
    kind: IFF
    example: A card is accepted iff its suit is spades.

  - match: (as|so) long as|provided [that]
    kind: IFF
    marks: loose
    example: Any card is fine as long as it isn't a black face card.

  - match: unless|except (if|when)
    kind: UNLESS
    example: Unless the last card is red, play even

  - match: then|and then
    kind: THEN
    example: Two reds then one black

  - match: after that|afterwards|thereafter|from then on|subsequently
    kind: LATER
    example: Any card may start. Afterwards, play a different suit.

  - match: otherwise|else|or else|in (all|any|every) other (cases|case)
    kind: OTHERWISE
    example: Black after a face card, red otherwise

  - match: in which case
    kind: OTHERWISE
    marks: exception
    example: Go higher than the last card, unless it was a ten or above, in which case go lower. Ace is low.

  - match: "[all|any|every] other (card|cards|position|positions)|[all] others|rest [of cards]"
    kind: REST
    example: Reject spades and accept the rest.

  - match: every other (card|position)
    kind: REST
    marks: every
    example: Every other card is black

  - match: (everything|anything) else|[all] remaining cards
    kind: REST
    example: Accept hearts. Accept kings. Reject everything else.

  - match: "[and] vice versa|and other way (round|around)"
    kind: VICEVERSA
    example: A prime rank must follow a non-prime rank, and vice versa.

  - match: "[straight|directly|immediately|right] after|following|on top of"
    kind: AFTER
    example: After a heart comes a spade

  - match: "[directly|immediately] (follow|follows)"
    kind: FOLLOW
    example: Follow suit.

  - match: (come|comes) [directly|right|straight] after
    kind: FOLLOW
    example: Hearts can't come straight after diamonds.

  - match: "[directly|immediately] followed (by|with)|(lead|leads) to|(call|calls) for"
    kind: FOLLOWED
    example: A spade must be followed by a red card.

  - match: (start|starts|begin|begins|open|opens) [<track>|game|round] [with|on|at|from]
    kind: START
    example: Only red cards. Any card may start.

  - match: (<track>|game|round) [must] (start|starts|begin|begins|open|opens) with
    kind: START
    example: Ranks alternate odd, even, odd, even. The line must open with an odd card.

  - match: (starting|beginning|opening) (with|on|at|from)|(go|come|be played) first
    kind: START
    example: Alternate red and black, starting with red.

  - match: (if|when) (there is no (previous|last) card|<track> is empty)
    kind: START
    marks: empty
    example: Alternating colors. If the mainline is empty, any card is accepted.

  # Verbs. A run of them becomes one token.
  - match: is|are|be|were|has|have|had|being|lies|lie|shows|show
    kind: VERB
    example: This card is red.

  - match: was
    kind: VERB
    marks: past
    example: Any card with a value of seven or above was correct.

  - match: been
    kind: VERB
    marks: been
    example: The card's rank must not have been accepted before.

  - match: take|takes|(belong|belongs) to|(is|was|be) among cards
    kind: VERB
    example: The card must belong to a black suit and have a prime rank (J = 11, K = 13).

  - match: (is|are|be) worth|make|makes
    kind: VERB
    marks: make
    example: Never make three of the same color in a row.

  - match: must|should|shall|will
    kind: VERB
    marks: modal must
    example: Card must be black (♠ or ♣).

  - match: (has|have|had|need|needs|needed|got|ought|required) to|gotta
    kind: VERB
    marks: modal must duty
    example: You have to change suit on every play.

  - match: need|needs
    kind: VERB
    marks: modal must need
    example: You need an ace or a face card.

  - match: requires|require
    kind: VERB
    marks: modal must requires
    example: A red card requires an even card next

  - match: do|does|did
    kind: VERB
    marks: modal
    example: Do not play hearts

  - match: may|can|could|(is|are) (allowed|permitted) to
    kind: VERB
    marks: modal may
    example: No rank may appear twice

  - match: (is|are) not (allowed|permitted) to
    kind: VERB
    marks: modal may not
    example: it is not allowed to play a spade.

  - match: play|plays|place|put [down]|lay [down]|use|go
    kind: VERB
    marks: play
    example: Play a higher red card

  - match: "[rule] (accept|accepts|allow|allows)"
    kind: VERB
    marks: play accept
    example: Accepts even ranks under 9.

  - match: "[rule] (reject|rejects|forbid|refuse|avoid|exclude)"
    kind: VERB
    marks: play not
    example: Reject spades and accept the rest.

  - match: not
    kind: VERB
    marks: not
    example: Not a heart

  - match: no|never|neither|without
    kind: VERB
    marks: not no
    example: No aces or kings

  - match: always
    kind: VERB
    marks: always
    example: Alternate colours. Aces are always allowed.

  - match: admits|permits
    kind: VERB
    marks: play accept
    like: accepts
    example: Admits only red cards.

  - match: you|player|players|dealer|master|i|we|he|she
    kind: YOU
    example: You may never follow suit.

  - match: there
    kind: THERE
    example: there must not be two cards of same colour in a row.

  - match: also
    kind: ALSO
    example: Red cards only. Kings are also allowed.

  - match: "[-|and] nothing else"
    kind: REMARK
    example: Court cards and clubs are acceptable, and nothing else.

  - match: nothing|none
    kind: NOTHING
    example: none

  - match: non
    kind: NON
    example: "Non-prime ranks only: A, 4, 6, 8, 9, 10, Q."

  - match: only|just|exclusively|solely|(nothing|none) but
    kind: ONLY
    example: BLACK CARDS ONLY!

  - match: either
    kind: EITHER
    example: Cards must be either below 5 or above 9.

  - match: both [of]
    kind: BOTH
    example: Same suit, same rank, or both

  - match: any [of|one of]
    kind: ANY
    example: Spades only, any rank.

  - match: (each|every|all) [of]
    kind: EACH
    example: Every third card red

  - match: per
    kind: PER
    example: max 5 cards per suit

  - match: anything [goes]|everything|whatever|no (restriction|restrictions|constraint)
    kind: ANYTHING
    example: Anything goes except diamonds.

  - match: everything
    kind: ANYTHING
    marks: every
    example: Everything except kings

  - match: <good>|unrestricted|free|works|work|right
    kind: GOOD
    value: true
    example: Valid when 3 < rank < 11.

  - match: wild
    kind: GOOD
    value: true
    marks: always
    example: Follow suit, but eights are wild.

  - match: "[at] any time|anytime|at all times"
    kind: ANYTIME
    example: Alternate colours, but a king can be played at any time

  - match: rejected|forbidden|banned|illegal|invalid|wrong|incorrect|bad|out|excluded
    kind: GOOD
    value: false
    example: "Rejected: all face cards"

  - match: prohibited|disallowed|refused|unplayable|barred|off limits
    kind: GOOD
    value: false
    example: "Off limits: same suit as the last card"

  - match: welcome|admitted|admissible|eligible
    kind: GOOD
    value: true
    like: allowed
    example: Only even cards are welcome.

  - match: unconstrained|arbitrary|exempt
    kind: GOOD
    value: true
    like: free
    example: >-
      The first two cards are unconstrained; subsequently a card must have the parity of the card two
      positions before it.

  - match: played|placed|laid [down]|added [to <track>]
    kind: PLAYED
    example: Only red cards may be played.

  - match: (is|are|was|were) (required|needed)
    kind: REQUIRED
    example: A red card is required after a king.

  # Small words that join.
  - match: that|which|whose|where|having
    kind: THAT
    example: Only ranks that are 2, 4 or 8.

  - match: ranked|numbered|valued|worth
    kind: RANKED
    example: Accepts any card ranked at or above the starting card.

  - match: with
    kind: WITH
    example: Sum with previous card at most 14

  - match: of
    kind: OF
    example: Follow the suit of the last card.

  - match: in
    kind: IN
    marks: in
    example: Rank in 2..5 or 9..12 (inclusive).

  - match: at|for|among
    kind: IN
    example: The card's suit must not appear among the last three accepted cards.

  - match: on|onto|upon
    kind: IN
    marks: "on"
    example: Black on even, red on odd.

  - match: to
    kind: TO
    example: Spades from 2 to 9.

  - match: than|as|(compared|relative) (to|with)|(in comparison|with respect) to|versus|vs [.]
    kind: THAN
    example: Same suit as previous card

  - match: from
    kind: FROM
    example: Spades from 2 to 9.

  - match: through|thru|up to|up through|[up] to and including
    kind: THROUGH
    example: Only low cards (Ace through 7).

  - match: outside [of] [range] [of]
    kind: OUTSIDE
    example: The rank has to be outside the range 5 to 9

  - match: past
    kind: PAST
    example: Go up by 1, wrapping past king

  - match: in common
    kind: INCOMMON
    example: The card must have its suit or its rank in common with the last card

  - match: thing|things|attribute|attributes|property|properties|feature|features|trait|traits
    kind: THING
    example: Exactly one thing in common with the last card
    deck: shapes

  - match: (exactly|only) one of
    kind: ONEOF
    value: true
    example: Exactly one of colour and parity must change

  - match: at least one of
    kind: ONEOF
    value: false
    example: The suit must match at least one of the previous two cards.

  - match: (share|shares) at least one (property|attribute|feature|of these|of following)
    kind: SOMEOF
    example: "Share at least one property with the last card: same color, or same parity"

  - match: divide
    kind: DIVIDE
    example: Divide the last card by 2. If the remainder is 1 play a club, if 0 a spade.

  - match: (together|along) with
    kind: ALONGWITH
    example: The accepted cards are the red face cards together with the black non-face cards.

  - match: abs|\|
    kind: BAR
    example: "|rank - previous rank| ≤ 5"

  - match: neighbours|neighbors
    kind: NEIGHBOUR
    example: One step up or one step down from the last rank; king and ace count as neighbours.

  - match: between|[in|within] range [of|from]
    kind: BETWEEN
    example: Switch between odd and even

  - match: strictly between
    kind: BETWEEN
    marks: strictly
    example: Odd ranks strictly between 3 and 11.

  - match: inclusive|inclusively|both included
    kind: INCLUSIVE
    example: Rank between 5 and 9 inclusive.

  - match: by|in steps of
    kind: BY
    example: Go up by 1, with ace following king.

  - match: strictly|exactly|precisely|simply|numerically|please|itself|evenly
    kind: FILLER
    example: The rank must be evenly divisible by 3.

  - match: "[my|secret|hidden] (rule|guess) (:|is [that|:])|is (it|rule)"
    kind: LEADIN
    example: "Rule: all accepted cards are clubs."

  - match: i (think|guess) [rule is|it is|its]|maybe|perhaps
    kind: LEADIN
    example: I think it's odd ranks

  - match: "[in order] [for a card] to be (<good>|played) [,]"
    kind: LEADIN
    example: To be accepted, a card has to be both red and odd.

  # Cards.
  - match: a|an
    kind: ARTICLE
    example: Play a heart

  - match: card
    kind: CARD
    example: This card is red.

  - match: cards|those
    kind: CARD
    marks: plural
    example: BLACK CARDS ONLY!

  - match: it
    kind: IT
    example: Each card lower than the one before it

  - match: they|them
    kind: IT
    marks: several
    example: Red cards are accepted, as long as they are not face cards.

  - match: its|their
    kind: ITS
    example: its black cards

  - match: this|new|your|candidate|newly played|incoming
    kind: THIS
    example: This card is red.

  - match: card (being played|to be played|you play)
    kind: THIS
    example: >-
      If the card being played is red its value must exceed the previous value; if not, it must be below it.

  - match: current
    kind: THIS
    marks: current
    example: current rank ≤ previous rank

  - match: next|subsequent|successive|following card
    kind: THIS
    marks: next
    example: Next rank = last rank + 2 mod 13

  - match: (each|every) later card|all later cards
    kind: THIS
    marks: next
    example: The first card can be anything; every later card must be red

  - match: "[immediately] <last> <how> [<played>]"
    kind: LAST
    value: 1
    example: Same suit as previous card

  - match: <last> [<played>] (mainline|main line)
    kind: LAST
    value: 1
    example: A card is correct iff its suit differs from the last mainline card (if any).

  - match: "[card] (most recently|previously|just|last) <how> <played>"
    kind: LAST
    value: 1
    example: Color differs from that of the last accepted card.

  - match: (card|whatever was|what was) played last
    kind: LAST
    value: 1
    example: Higher than the card played last

  - match: that card
    kind: LAST
    value: 1
    marks: that
    example: If the last card is red, play higher than that card

  - match: (second|2nd) ([to|from] last|previous|most recent) [<played>]
    kind: LAST
    value: 2
    example: rank > rank of second-to-last card

  - match: (next to last|penultimate) [<played>]|last but one|last card but one
    kind: LAST
    value: 2
    example: Opposite parity to the penultimate card of the main line.

  - match: (third|3rd) ([to|from] last|previous|most recent) [<played>]
    kind: LAST
    value: 3
    example: >-
      If (the last card's rank plus the second-to-last card's rank) plus the third-to-last card's rank is at
      least 20, then this card is red; otherwise this card is black. Any card may start.

  - match: "[its] predecessor|(card|one) (preceding|that precedes|that preceded) it"
    kind: PREDECESSOR
    example: Each card is lower in rank than its predecessor.

  - match: (card|one) (it follows|it is played on|on its left|to its left)
    kind: PREDECESSOR
    example: A red card must be higher than the card it follows; a black card must be lower (ace = 1).

  - match: back|ago
    kind: BACK
    example: Same color as the card two positions back.

  - match: "[just|immediately|directly|right] before|earlier|(that came|which came) before"
    kind: BEFORE
    example: Same color as the card before

  - match: places|turns|turn|steps|step|plays|spots|moves|amount
    kind: PLACES
    example: Rank must differ from the last by an odd amount

  - match: points|point
    kind: PLACES
    marks: points
    example: Suits cycle clubs, hearts, spades, diamonds; it could start at any point.

  - match: in (total|all)|overall|altogether
    kind: INALL
    example: At most three face cards in total

  - match: "[very] first|1st|starting|starter|opening|initial"
    kind: FIRST
    example: Same suit as the starter card

  - match: consecutive|adjacent|connected|neighbouring|neighboring
    kind: NEIGHBOURS
    example: No two consecutive cards are both odd.

  - match: in a row|in succession|consecutively|back to back|running|next to each other
    kind: INROW
    example: No two face cards in a row.

  - match: "[with|on|at] (each|every) (time|turn|step|play)"
    kind: EACHTIME
    example: Change suit every time.

  - match: (with|on) (each|every) [new] card [played]|from (one card to next|card to card)
    kind: EACHTIME
    example: The suit must change with every card played.

  - match: position [number]|(turn|move) number
    kind: POSITION
    example: rank equals position

  - match: positions
    kind: POSITION
    marks: plural
    example: Same color as the card two positions back.

  - match: slots
    kind: POSITION
    marks: plural
    like: positions
    example: "Even Slots: play red"

  - match: (on|in|of|to|onto|along) <track>
    kind: ONTRACK
    example: Every face card in the line is red.

  - match: "[main] (track|line|row)|mainline"
    kind: TRACK
    example: The main track must alternate between odd and even

  - match: <track> (has|contains|holds)
    kind: LENGTH
    example: While the main line has fewer than 3 cards, play red

  - match: so far|already|yet|previously|until now|up to now|ever
    kind: SOFAR
    example: no repeat numbers ever

  - match: seen|used|appeared|appear|appears|occurred|occur|occurs|present
    kind: SEEN
    example: No rank may appear twice

  - match: (show|shows|showed|shown|turns|turned) up
    kind: SEEN
    example: No rank may show up more than twice.

  - match: times|*|×|multiplied by
    kind: TIMES
    example: rank × previous rank < 50

  - match: once
    kind: TWICE
    value: 1
    example: Each rank may appear only once in the main line.

  - match: twice|double
    kind: TWICE
    value: 2
    example: No rank may appear twice

  - match: thrice
    kind: TWICE
    value: 3
    example: No rank may appear thrice

  - match: deuces
    kind: NUM
    value: 2
    marks: plural
    like: twos
    example: No deuces.

  - match: treys
    kind: NUM
    value: 3
    marks: plural
    like: threes
    example: Only treys and sevens are accepted.

  - match: deuce
    kind: NUM
    value: 2
    example: A deuce or a king

  - match: trey
    kind: NUM
    value: 3
    example: A trey or a king

  # Comparing.
  - match: same|identical|matching|match|matches|share|shares|sharing|matched|unchanged|copy
    kind: SAME
    example: Same suit as previous card

  - match: (keep|keeps|stay|stays|remain|remains) [[in|on] same]|stick to [same]
    kind: SAME
    marks: verb
    example: Keep the colour but swap the suit.

  - match: preserve|preserves|retain|retains|maintain|maintains
    kind: SAME
    marks: verb
    like: keep
    example: Preserve the parity of the preceding card while changing the suit.

  - match: equal|equals|=|==
    kind: EQUAL
    example: Rank mod 3 equals 1.

  - match: different|differ|differs|differing|unlike
    kind: DIFFERENT
    example: different suit

  - match: "!=|≠|=/=|unequal"
    kind: DIFFERENT
    marks: sign
    example: suit =/= last suit

  - match: opposite|other
    kind: DIFFERENT
    marks: two
    example: Two of one colour and then two of the other

  - match: another
    kind: ANOTHER
    example: You can't put a black card on another black card.

  - match: change|changes|changing|switch|switches|switching|swap|changed|flip|flips
    kind: DIFFERENT
    marks: verb
    example: Change suit every time.

  - match: disagree|disagrees
    kind: DIFFERENT
    like: differ
    example: Consecutive cards must disagree in colour.

  - match: (disagree|disagrees) with
    kind: DIFFERENT
    example: The colour must disagree with the last card

  - match: alternate|alternates|alternated|alternating|alternately|alternation of
    kind: ALTERNATE
    example: Alternate red and black cards.

  - match: take turns|[go|goes] back and forth
    kind: ALTERNATE
    example: Even and odd ranks take turns, beginning with an even card.

  - match: <more>|exceed|exceeds|exceeding|outrank|outranks|beat|beats
    kind: CMP
    value: ">"
    example: Play a higher red card

  - match: <less>
    kind: CMP
    value: <
    example: Cards below 8 (ace is low)

  - match: less
    kind: CMP
    value: <
    marks: less
    example: Less than 7

  - match: ">"
    kind: CMP
    value: ">"
    marks: sign
    example: rank > previous rank

  - match: <
    kind: CMP
    value: <
    marks: sign
    example: Valid when 3 < rank < 11.

  - match: ">=|≥|at least|minimum [of]|min"
    kind: CMP
    value: ">="
    example: This card's rank is at least 8.

  - match: <more> [than] or <equal>|<equal> [to|as] or <more>
    kind: CMP
    value: ">="
    example: same or higher

  - match: <=|=<|≤|at most|maximum [of]|max
    kind: CMP
    value: <=
    example: This card's rank is at most 6.

  - match: <less> [than] or <equal>|<equal> [to|as] or <less>
    kind: CMP
    value: <=
    example: equal or lower

  - match: at least as (high|large|big|great)|at or above|as high as or higher
    kind: CMP
    value: ">="
    example: at least as high as the last card

  - match: at most as (high|large|big|great)|at least as (low|small)
    kind: CMP
    value: <=
    example: not (at most as high as the last card)

  - match: at or below|as low as or lower
    kind: CMP
    value: <=
    example: At or below the last card

  - match: <higher> [than] (or|/) <lower>|<lower> [than] (or|/) <higher>
    kind: CMP
    value: <>
    example: one higher or lower

  - match: (more|greater) [than] (or|/) less|less [than] (or|/) (more|greater)
    kind: CMP
    value: <>
    example: The card must be two ranks greater or less.

  - match: <goes> (up (or|/) down|down or up)|<up> or <down>
    kind: CMP
    value: <>
    example: The rank differs from the previous rank by at most three (up or down).

  - match: <goes> up|upward|upwards|ascend|ascends|rise|rises
    kind: CMP
    value: ">"
    marks: verb
    example: count up by 1, wraps around

  - match: <up>|increased|[in] [strictly] (increasing|ascending|rising) [order]
    kind: CMP
    value: ">"
    marks: verb
    example: Ranks are strictly increasing.

  - match: <goes> down|downward|downwards|descend|descends
    kind: CMP
    value: <
    marks: verb
    example: Cards from 6 downwards are accepted.

  - match: <down>|decreased|[in] [strictly] (decreasing|descending|falling) [order]
    kind: CMP
    value: <
    marks: verb
    example: Open with a card from ace to five; from then on, ranks may never decrease.

  - match: up
    kind: CMP
    value: ">"
    marks: verb bare
    example: Sevens and up (ace low)

  - match: down
    kind: CMP
    value: <
    marks: verb bare
    example: Play 1 up or 2 down from the last card.

  - match: "[in] (non decreasing|nondecreasing) [order]"
    kind: CMP
    value: ">="
    marks: verb
    example: "Ranks are non-decreasing: each card is >= the one before."

  - match: "[in] (non increasing|nonincreasing) [order]"
    kind: CMP
    value: <=
    marks: verb
    example: Ranks must be in non-increasing order

  - match: (ties|equals|equal|tie|match|matches) or (beats|beat)|(beats|beat) or (ties|tie|equals|equal)
    kind: CMP
    value: ">="
    example: A card is accepted if it ties or beats the last card.

  - match: onwards|onward
    kind: ONWARDS
    example: "Positions 1 to 3: hearts. Positions 4 to 6: clubs. Position 7 onwards: spades."

  - match: within [+/-|±|plus or minus]
    kind: WITHIN
    example: within 3 of the last card

  - match: +/-|±|plus or minus
    kind: PLUSMINUS
    example: The rank must be ±2 from the last card.

  - match: away|apart
    kind: AWAY
    example: At least 4 away from the last number

  - match: "[in] either direction|either (way|direction)|in absolute value"
    kind: EITHERWAY
    example: Adjacent cards had to be exactly two apart in value, in either direction.

  - match: "[with|and] [it|they] <wrap> [[is] allowed]|cyclically|circular|circularly"
    kind: WRAP
    value: true
    example: 2 higher, wrapping around

  - match: (turn|turns|turning|go|going) [around|round] corner|(around|round) corner
    kind: WRAP
    value: true
    example: Go up by 2 turning corner from king back to ace.

  - match: ([with] no|without|not) <wrap> [allowed]|(do|does) not <wrap>
    kind: WRAP
    value: false
    example: Play 1 higher (A = 1, no wrapping).

  # Arithmetic.
  - match: even [numbered|valued|ranked]
    kind: KIND
    value: even
    example: Red! Even!

  - match: (odd|uneven) [numbered|valued|ranked]
    kind: KIND
    value: odd
    example: I think it's odd ranks

  - match: prime [numbered|valued|ranked]
    kind: KIND
    value: prime
    example: This card's rank is prime.

  - match: composite
    kind: KIND
    value: composite
    example: The number on the card is composite.

  - match: perfect square|square
    kind: KIND
    value: square
    example: The rank must be a perfect square.

  - match: fibonacci|in fibonacci sequence
    kind: KIND
    value: fibonacci
    example: "Fibonacci ranks only: A, 2, 3, 5, 8, K."

  - match: power of (2|two)
    kind: KIND
    value: power
    example: Card value is a power of two (1, 2, 4 or 8).

  - match: evens
    kind: KIND
    value: even
    marks: plural
    example: evens

  - match: odds
    kind: KIND
    value: odd
    marks: plural
    example: Evens must be red and odds must be black.

  - match: primes
    kind: KIND
    value: prime
    marks: plural
    example: black primes

  - match: "[perfect] squares"
    kind: KIND
    value: square
    marks: plural
    example: Only ranks that are perfect squares (A, 4, 9).

  - match: powers of (2|two)
    kind: KIND
    value: power
    marks: plural
    example: "Powers of two: the rank must be 1, 2, 4 or 8."

  - match: (appear|appears) in fibonacci (sequence|series)
    kind: KIND
    value: fibonacci
    example: Only cards whose value appears in the Fibonacci sequence are accepted.

  - match: "[very] (low|small)"
    kind: VAGUE
    value: low
    example: Sevens and up (ace low)

  - match: "[very] (high|big|large)"
    kind: VAGUE
    value: high
    example: After a low card (1-7) play a high card

  - match: middle
    kind: VAGUE
    value: middle
    example: Middle cards (6, 7 and 8) cannot be played.

  - match: (pip|spot|numeric|numbered) cards
    kind: VAGUE
    value: number
    marks: plural
    example: Only even pip cards (2, 4, 6, 8, 10) are accepted; face cards are always rejected.

  - match: (pip|spot|numeric|numbered) card
    kind: VAGUE
    value: number
    example: A pip card (A-10)

  - match: medium|mid|middling
    kind: VAGUE
    value: middle
    like: middle
    example: Play only medium cards (5 to 9).

  - match: multiple of|divisible by|divides [evenly|exactly] by
    kind: MULTIPLE
    example: Rank is divisible by 3.

  - match: multiples of
    kind: MULTIPLE
    marks: plural
    example: Multiples of 4

  - match: (divisor|factor|divisors|factors) of|divides [into]|divide into
    kind: DIVISOR
    example: The rank must be a divisor of 12.

  - match: multiple or [a] (divisor|factor) of|(divisor|factor) or [a] multiple of
    kind: RELATED
    example: Each number is a factor or a multiple of the one before.

  - match: coprime|co prime|relatively prime
    kind: RELATED
    value: coprime
    example: Coprime to the last card

  - match: +|plus|added to
    kind: PLUS
    example: Next rank = last rank + 2 mod 13

  - match: minus
    kind: MINUS
    example: If the position minus 1 is even, then this card is red; otherwise this card is black.

  - match: add
    kind: ADD
    value: ">"
    example: Add 3 to the last card

  - match: subtract
    kind: ADD
    value: <
    example: Subtract 1

  - match: mod|modulo|%
    kind: MOD
    example: Rank mod 3 equals 1.

  - match: "[leaves|leave|leaving|gives|give] [a] remainder [of]"
    kind: REMAINDER
    example: The remainder when the rank is divided by 4 is 1

  - match: "[when] divided by"
    kind: DIVIDED
    example: The remainder when the rank is divided by 4 is 1

  - match: sum|total
    kind: FOLD
    value: +
    marks: sum
    example: Sum with previous card at most 14

  - match: product
    kind: FOLD
    value: "*"
    example: The product of the current and previous ranks is even.

  - match: "[absolute] (difference|gap|distance|jump)"
    kind: FOLD
    value: gap
    example: The difference in rank from the last card must be odd.

  - match: (greatest|highest) common (divisor|factor)|gcd
    kind: FOLD
    value: gcd
    example: >-
      The greatest common divisor of this card's rank and the last card's rank is at least 2. To start, the
      first card's rank is not ace.

  - match: (add|adds|sum|sums) [up] to
    kind: ADDUP
    example: The two ranks must add up to an odd number

  - match: (running|cumulative) (total|sum)
    kind: RUNNING
    example: the running total is even

  - match: highest|largest|greatest|biggest
    kind: EXTREME
    value: true
    example: higher than the highest rank so far

  - match: lowest|smallest
    kind: EXTREME
    value: false
    example: The card must not be lower than the lowest card accepted so far.

  - match: average|mean
    kind: AVERAGE
    example: above the average so far

  - match: (including|counting) (this|new|current) (card|one)
    kind: INCLUDING
    example: The running total of ranks, including the new card, must be even.

  - match: count of
    kind: COUNT
    example: The count of cards of the same suit on the main track is at most 2.

  # Patterns.
  - match: repeat|repeats|repeating|repeated|reuse|reused|over and over
    kind: REPEAT
    example: No repeated rank back to back

  - match: (start|starts|starting) (over|again)|duplicate|duplicates
    kind: REPEAT
    example: Each card is one higher than the last; after a king, start again from ace.

  - match: again
    kind: AGAIN
    example: "The suits rotate: hearts, clubs, diamonds, spades, then back to hearts again."

  - match: sequence|order
    kind: ORDER
    example: The sequence must alternate between red and black.

  - match: pattern
    kind: ORDER
    marks: pattern
    example: "The pattern is: red, red, black, repeating."

  - match: cycle|cycles|cycling|cyclic|rotate|rotates|rotating|rotation
    kind: ORDER
    marks: cycle
    example: Suit follows the cycle H -> C -> D -> S -> H.

  - match: motif|template
    kind: ORDER
    marks: pattern
    like: pattern
    example: Follow the template red, red, black.

  - match: goes|come|comes|run|runs|proceed|proceeds
    kind: GOES
    example: After a heart comes a spade

  - match: "[and] [then] back to"
    kind: BACKTO
    example: "The suits rotate: hearts, clubs, diamonds, spades, then back to hearts."

  - match: in (pairs|twos|doubles)
    kind: RUNS
    value: 2
    example: colours come in pairs

  - match: in (threes|triples|triplets)
    kind: RUNS
    value: 3
    example: Count down in threes, wrapping around.

  - match: in (groups|runs|blocks|sets) of
    kind: RUNSOF
    example: colors come in groups of exactly 3

  # Remarks that say what the referee does anyway.
  - match: if (there is one|any|it exists|one exists)|from (start|beginning|there)
    kind: REMARK
    example: Cards repeat red, red, black, from the start.

  - match: to start ,
    kind: LEADIN
    marks: start
    example: To start, the first card's rank is not ace.

  - match: (starting|beginning) anywhere
    kind: ANYWHERE
    example: Cards alternate between red and black, starting anywhere. Any card may start.

  - match: only some cards may start
    kind: REMARK
    example: Higher than the last card. Only some cards may start.

  - match: 1 (indexed|based)|(counting|counted) from (1|one)|first card is position 1
    kind: REMARK
    example: Rank plus position (1-based) is divisible by 3.

  - match: (regardless|irrespective|independent) of|no matter|ignoring
    kind: REGARDLESS
    example: Odd-numbered cards were correct, regardless of suit.

  - match: (does|do) not matter|(is|are) (irrelevant|ignored)
    kind: IRRELEVANT
    example: Odd primes only (3, 5, 7, J, K). Suit is ignored.

  - match: (counts|count|counted|counting|treated) as
    kind: COUNTS
    example: Odd cards only (ace counts as 1)

  - match: \(|\{
    kind: OPEN
    example: Sevens and up (ace low)

  - match: \)|\}
    kind: CLOSE
    example: Sevens and up (ace low)

  - match: i.e.|i.e|ie|meaning|namely
    kind: THATIS
    example: Only cards of a red suit, i.e. hearts or diamonds

  - match: e.g.|e.g|eg|for example|such as|like
    kind: EXAMPLE
    example: go up by 1 (for example, 5 then 6)
