# Wordings that make the same tokens as others, but cast doubt on a reading. A cue marks a place in the text,
# and the meaning stage asks for it by its kind.

entries:
  - match: went|was|were|changed|increased|decreased|matched
    kind: PAST
    example: All cards other than odd hearts were correct.

  - match: >-
      only
      (play|plays|played|place|placed|put|lay|use|used|go|goes|accept|accepts|accepted|allow|allows|allowed|be|have)
    kind: ONLY_A_VERB
    example: We can only put down spades and diamonds.

  - match: (all|each|every) (subsequent|later)|subsequent cards
    kind: ONWARD
    example: The first card can be anything; every later card must be red

  - match: all|each|every
    kind: EVERY
    example: Every third card red

  - match: no|not|never
    kind: DENIAL
    example: No aces or kings

  - match: both not
    kind: BOTH_NOT
    example: The card and the last card are both red or both not red.

  - match: "!<(any) one of"
    kind: ONE_OF
    example: Same suit as one of the last two cards

  - match: <(exactly) _
    kind: EXACTLY
    example: Exactly one of colour and parity must change

  - match: same
    kind: PLAIN_SAME
    example: Same suit as previous card

  - match: >-
      change | changes | switch | switches | swap | swaps | flip | flips | match | matches | share | shares |
      keep | keeps | stay | stays | remain | remains | stick | sticks | repeat | repeats | differ | differs |
      alternate | alternates | beat | beats | exceed | exceeds | outrank | outranks | go | goes | move | moves
      | count | counts | rise | rises | ascend | ascends | descend | descends | increase | increases |
      decrease | decreases | divide | divides | add | adds | sum | sums | copy | equals
    kind: FINITE
    example: Rank mod 3 equals 1.

  - match: high|higher|low|lower|above|below|big|bigger|small|smaller|large|larger
    kind: HEIGHT
    example: Play a higher red card

  - match: increasing|ascending|rising|decreasing|descending|falling|nonincreasing|nondecreasing
    kind: TREND
    example: Ranks are strictly increasing.

  - match: >-
      last|previous|prev|preceding|predecessor|prior|latest|most|top|old|card|that|one|its|just|immediately
    kind: LAST_CARD
    example: This card is red.

  - match: never
    kind: NEVER
    example: Kings are never legal. Red cards are always legal.
    refused: true

  - match: always
    kind: ALWAYS
    example: Alternate colours. Aces are always allowed.

  - match: bigger|larger|smaller
    kind: SIZE
    example: Bigger than the last card

  - match: (take|takes|need|needs|require|requires) !(to)
    kind: CALLS_FOR
    example: Odd cards take red, even cards take black
    refused: true
