# Words that introduce a rule, or say how a program applies it, and words that change nothing.

names:
  grade: >-
    [very] (easy|hard)|medium|moderate|intermediate|difficult|simple|tricky|advanced|beginner|expert|basic
  game: uno|crazy eights|solitaire|klondike|patience|mao
  rule: "[my|our|this] [first|secret|hidden|god|dealer|target] (rule|concept [to be learned])"
  judge: <rule>|dealer|god|nature|[this] function
  judges: accepts|rejects|allows|admits|forbids|requires|turns down
  returns: "[[this] (function|rule)] (returns|return|evaluates to)"
  tests: conditions|requirements|criteria|tests

entries:
  - match: >-
      <text> (<open> <grade> <close>|<grade> [rule] (:|-)|(rule|level) [#] <digits> (:|.|-)|<digits> <close>)
    say: ""
    rounds: 2
    example: "Beginner rule: nothing but hearts."

  - match: <open> <grade> <close> [.] &(END)
    say: ""
    example: Alternate red and black cards. (easy)

  - match: <clause> (as in|like|just like|similar to) <game> (:|,)
    say: ""
    example: As in Uno, match the last card in suit or in rank.

  - match: ", (as in|like) <game> <end>|<open> ((as in|like) <game>|<game> (style|rule|rules)) <close>"
    say: ""
    example: Match the suit or the rank of the last card, as in Uno.

  - match: <text> <rule> [as dealer] (is|was|says|states|requires) [simply] (that|:)
    say: ""
    example: My secret rule is that every card must be red.

  - match: <text> <rule> (is|was|:) !(<good>|<bad>)
    say: ""
    example: The target concept is black cards of prime rank.

  - match: <sentence> [a] <judge> [that|which] &([only] <judges>)
    say: ""
    example: The hidden rule admits exactly the non-face cards of even rank.

  - match: <sentence> <returns> (true|valid) {[only]} (if|iff|when|whenever)
    say: a card is accepted $1 if
    example: Returns true only if the card is red. Returns true only if the card is even.

  - match: <sentence> <returns> (false|invalid) (if|iff|when|whenever)
    say: a card is rejected if
    example: Returns False if the card is red, True otherwise.

  - match: <sentence> <returns> true [only] for
    say: accept
    example: Returns True for J, Q, K and A of any suit.

  - match: <sentence> <returns> false for
    say: reject
    example: The function returns false for spades.

  - match: <text> true (if|iff|when)
    say: a card is accepted if
    example: True when the suit is clubs or the rank is prime.

  - match: <text> (true|valid) for
    say: accept
    example: True for hearts and clubs.

  - match: >-
      <clause> (<judge>|i|we|he|she) {[only|also|will also]}
      (want|wants|like|likes|take|takes|need|needs|expects) &(a|an|<trait>|something)
    say: $1 accept
    example: The dealer only likes red cards.

  - match: "<text> (two|three|both) (conditions|requirements) [are required|must [all|both] hold|apply] :"
    say: ""
    example: "Two conditions must both hold: the suit is not spades, and the rank is 5-13."

  - match: "[,|;] [and] ([<returns>] {true|false} otherwise|(else|otherwise) [<returns>] {true|false}) <end>"
    say: ; otherwise reject
    cases:
      - part: 1
        has: "true"
        say: ; otherwise accept
      - part: 2
        has: "true"
        say: ; otherwise accept
    example: Returns True if the card is red, False otherwise.

  - match: <text> (checks|check|tests|test|ensures|ensure|verifies|enforces|requires) (that|if|whether)
    say: ""
    example: Checks that the card's suit is spades.

  - match: <sentence> [a|your] (play|move) is &([only] (<good>|<bad>))
    say: a card is
    example: "A play is legal if at least one of the following holds: the card is red; it is a face card."

  - match: <sentence> a <good> (card|play|move) is (one|a card|any card) (that|which)
    say: a card is accepted if it
    example: A legal play is one that has the same suit as the last card.

  - match: <sentence> <good> (plays|moves|cards) (are|include)
    say: accept
    example: Valid cards are hearts and kings.

  - match: <sentence> [a] card (satisfies|meets|obeys|follows|fits) <rule> &(if|when|iff|only|exactly)
    say: a card is accepted
    example: A card satisfies the rule if it is red or even.

  - match: <sentence> [<good>] <card> [<must>] (satisfy|satisfies) !(<number>|both|all)
    say: ""
    example: Valid cards satisfy rank > 7.

  - match: >-
      <text> [to be <good> [,]] [a] card <must> (meet|satisfy|pass) (both|all) [of] [these|following]
      [<tests>] :
    say: ""
    example: "A card must meet both conditions: it is red and it is even."

  - match: "<text> [to be <good> [,]] [a] card <must> (meet|satisfy|pass) (two|three) <tests> :"
    say: ""
    example: "A card must pass two tests: it is black and it is lower than 9."

  - match: <clause> (note [that|:]|remember [that|:]|of course [,]|as usual [,]|when @number are involved [,])
    say: ""
    example: No even ranks. Remember that a queen counts as 12.

  - match: >-
      <clause> {[<attribute>]} (normally|ordinarily|in general) [,] &(<phrase> (but|except|unless|however))
    say: $1
    example: Normally play red, but after a king play black.

  - match: "{<label> <be>} usually &(<number>)"
    say: $1
    example: Only odd cards (ace is usually 1).

  - match: <text> (#|/ /)
    say: ""
    example: // no face cards

  - match: >-
      <text> (anything goes|any card is <good>|(everything|anything) is <good>) [,] (except that|but)
      &([<words>] (not|never))
    say: ""
    example: Anything goes, except that a club cannot immediately follow a heart.

  - match: <sentence> just &(do not|never)
    say: ""
    example: Just don't play the same number as the card at the end of the line.

  - match: very &(next|last)|exact &(same)
    say: ""
    example: Whenever a face card is accepted, the very next card has to be a club.

  - match: >-
      <text> (sequence|layout|line|mainline) (consists (solely|only|entirely) of|(is|was) (restricted|limited)
      to)
    say: only
    example: The sequence consists solely of black cards.

  - match: <sentence> any time &(<last>|last|previous|you)
    say: whenever
    example: Any time the last card is red, play a spade.

  - match: >-
      (directly|immediately)
      !(above|below|over|under|beneath|<up>|<down>)|legally|correctly|successfully|really|actually|simply|merely
    say: ""
    example: A face card may not be played directly on another face card.

  - match: >-
      (whole|entire|full) &([main] (line|row|track|sequence|mainline|game))|immediate
      &(predecessor)|(anywhere|somewhere) &((in|on) !(cycle))
    say: ""
    example: No more than three face cards in the whole line

  - match: (fixed|strict|exact|simple|very) &(sequence|order|pattern|cycle|same|multiple|<value>)
    say: ""
    example: Suits follow the fixed order clubs, diamonds, hearts, spades.

  - match: "{any card|anything} (at all|whatsoever)"
    say: $1
    example: After a king, any card at all may be played; otherwise go higher.

  - match: "{(otherwise|else|in which case|unless) <phrase>} instead <end>"
    say: $1
    example: Go higher, unless the last card is a king, in which case play a heart instead.

  - match: <text> {<words>} (<stop>|, but) {(if|when|after) <phrase>} instead <end>
    unless: and|<may>|otherwise|else|unless|<text> (if|when|after)
    say: $2; otherwise $1
    example: Play an even card. After a heart, play a spade instead.

  - match: (now|currently|still) !(<pause>)|own &(<attribute>)|considered &(<kind>|adjacent|a|an)
    say: ""
    example: Only prime-valued cards are legal. The ace is not considered prime.

  - match: "{(both|and) [<words>]} at (once|same time) <end>"
    say: $1
    example: A card is only refused when it is red and even at the same time.

  - match: "{<must>|are} all &(be|different|differ)"
    say: $1
    example: If the starter is red, all later cards must be even; if it is black, they must all be odd.

  - match: a single &(<value>|<kind>)
    say: one
    example: Play a single red card, then two black cards, and repeat.
