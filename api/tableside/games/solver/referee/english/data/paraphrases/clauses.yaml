# How the cases of a rule are laid out: conditions, exceptions, and the card that they are about.

names:
  decides: decides|determines|dictates|selects|picks|sets|controls|governs|imposes
  outcome: "[next|required|allowed] [<attribute>|what comes next|card] [of <this>]"
  decider: "[<attribute> of] <back> [<attribute>]|(previous|last) <attribute>"
  by the last: >-
    ([<attribute> of] <last> [<attribute>]|(previous|last) <attribute>) <decides> [<outcome>|constraint]
  looked at: (<back>|(second|next) to last card|last two cards) [<on track>]
  verb: >-
    <be>|<must>|<may>|need|needs|require|requires|go|goes|alternate|alternates|change|changes|take|calls for
  band: <cards>|a <rank>

entries:
  # Which card decides.
  - match: <text> look at {<looked at>} (<stop>|:) if (it|they)
    say: if $1
    example: "Look at the card two back: if it is even the new card must be red, and otherwise black."

  - match: <text> look at {<looked at>} (<stop>|:) if their {<attribute>} match
    say: if $1 have the same $2
    example: >-
      Look at the last two cards. If their colours match, play a face card; otherwise play a number card.

  - match: <text> look {<number> cards back} and {play (same|opposite|a different) <attribute>}
    say: $2 as the card $1
    example: Look two cards back and play the same suit.

  - match: <text> (<outcome> (is (determined|decided|set|dictated) by|depends on)) {<decider>} (:|<stop>)
    say: "$1 decides:"
    example: "Depends on the previous suit: hearts -> even, diamonds -> odd, clubs -> red, spades -> black."

  - match: <text> {<decider>} <decides> <outcome> (:|<stop>) if it
    say: if $1
    example: "The next colour is determined by the last card: if it is even, play red; otherwise play black."

  - match: >-
      <text> {<by the last> (:|<stop>) [<anything> (,|;)]} [and|while|whereas] {<band>}
      (->|=|means|gives|requires|calls for|&(<value> <pause>))
    say: $1 after $2, play
    rounds: 8
    example: "Depends on the previous suit: hearts -> even, diamonds -> odd, clubs -> red, spades -> black."

  - match: <text> <by the last> (:|<stop>) &(after|if <last>|<words> after)
    say: ""
    example: "Depends on the previous suit: hearts -> even, diamonds -> odd, clubs -> red, spades -> black."

  - match: "{calls for <cards> (,|;) [and]} {<cards>} for"
    say: $1 $2 calls for
    rounds: 4
    example: A heart calls for a club, a club for a diamond, a diamond for a spade, and a spade for a heart.

  - match: "{calls for <cards>|call for <cards>} next"
    say: $1
    example: A red card calls for an even card next.

  - match: "{<cards>} (force|forces) <this> to"
    say: after $1, this card must
    example: A king forces the next card to be red.

  - match: "[a|an] {<trait>} predecessor (requires|calls for)"
    say: after $1, play
    example: A red predecessor requires an odd card.

  # Conditions.
  - match: (if|when) (you|they|it) (do|does|are|is) not [,] <pause>
    say: otherwise
    example: A card is in if its value is a perfect square, and out if it is not.

  - match: "[,] and (if|when) (you|they|it) (do|does|are|is) not [,] &(it|play|you)"
    say: ; otherwise
    example: If the card is red it must be even, and if it is not it must be odd.

  - match: "{if <last> is not <phrase> ;} if it is ,"
    say: $1 otherwise
    example: If the last card is not red, play an even card; if it is, an odd card.

  - match: (if|when) it (was|is) anything else [,]
    say: otherwise
    example: If the last card was a heart, play a spade; if it was anything else, play a red card.

  - match: (where|should) &(<last> (is|be)|<attribute> of <last> (is|be)|it is)
    say: if
    example: Where the last card is red, play an even card.

  - match: "{<clause> if <words>} &(any <trait>)"
    say: $1,
    cases:
      - part: 1
        has: (or|and|not|is|was) END
    example: If the last card is red any even card; otherwise any odd card.

  - match: "{<cards>} goes &(after|on)"
    say: $1
    example: Red goes on even, black on odd.

  - match: "[you <must>] follow it with"
    say: play
    example: If the last card is a heart, follow it with a black card.

  - match: >-
      {(followed by|calls for|call for|after) <phrase> (<stop>|,) [and]} (any other card|all other cards)
      (<must> be followed by|calls for|call for|by)
    say: $1 otherwise play
    example: Face cards must be followed by a black card, all other cards by a red card.

  - match: "{<stop>|,} all other cards are <good> only (if|when) (they|it|their) {are|is|have|<attribute>}"
    say: ; otherwise the card $2
    cases:
      - part: 2
        has: are|is
        say: ; otherwise the card must be
      - part: 2
        has: have
        say: ; otherwise the card must have
    example: Kings are always accepted; all other cards are accepted only if they are red.

  - match: <clause> for {<cards>} [,] &(<attribute> <must>|it <must>)
    say: if this card is $1,
    example: For red cards the rank must be even.

  - match: "{<good> (if|when|provided that) <words>} , or (if|when|that)"
    say: $1, or
    example: A card is accepted if it is red, or if it is a king.

  - match: <open> (no restriction|anything goes) otherwise <close>
    say: ; otherwise anything
    example: After a king play a heart (no restriction otherwise).

  - match: "{,|;|in which case} {any <attribute>|either <attribute>} is <good> <end>"
    say: $1 play $2
    example: After a red card play an even card; otherwise, any rank is fine.

  - match: (if|when) you play {<cards>} [,] it &(<must> (be|have) !(followed))
    say: if this card is $1, it
    example: If you play a face card, it must be the same suit as the last card.

  - match: <clause> to play {<cards>} [,] you <must>
    say: if this card is $1, it must
    example: To play a face card, you must match the suit of the last card.

  - match: >-
      <clause> [while] a card of {(same|different|a different|other|opposite) <attribute> [(as|from|than)
      <last>]} <must>
    say: if this card is $1, it must
    example: A card of a different suit must have the same rank.

  - match: "{after <cards> (card|<value>)|after (a|an) <value>} &((a|an|any) <trait>)"
    say: $1, play
    example: After a spade any even card, otherwise any odd card.

  - match: (in|for) (other|all other|any other) (case|cases|situation) [,] [there is]
    say: otherwise
    example: If the last card is red play even; in the other case play odd.

  - match: "{<text> <words>} [,] or else &(<words> <end>)"
    say: $1, or
    cases:
      - part: 1
        has: if
    example: The value is 4 or less, or else 10 or more.

  # Exceptions.
  - match: "{unless <words>} (,|;) then"
    say: $1, in which case
    example: red unless last is a king, then black

  - match: except [right|just] after {<cards>} , (when|where)
    say: unless the last card is $1, in which case
    example: Follow suit, except after a 7, when you must play a red card.

  - match: "{are wild} and <may> ((be played|go) (on anything|[at] any time|anywhere)|always be played)"
    say: $1
    example: Follow suit, but eights are wild and can go on anything.

  - match: ", with {<cards>} wild"
    say: . $1 are wild
    example: Follow suit, with eights wild.

  - match: ", but [right|just] after {<cards>} [,] you <must> play"
    say: ", unless the last card is $1, in which case play"
    example: Alternate colours, but right after a king you must play a spade.

  - match: ", but {(any card|anything) <may> (be played after|follow)}"
    say: . $1
    example: The rank must go up, but any card may be played after a face card.

  - match: once {<cards>} is (reached|played) , {any card <may> be played} [next]
    say: after $1, $2
    example: Play higher than the last card. Once a king is reached, any card may be played.

  - match: "{<cards>} <may> be played on (anything|any card) <end>"
    say: $1 are always allowed
    example: Same suit as the previous card, except that aces can be played on anything.

  - match: ", (except that|and|but) &(<cards> are (wild|always allowed))"
    say: .
    example: Follow suit, and eights are wild.

  - match: "{<verb> <phrase>} , while &(<cards> <verb>|[<words>] (<must>|<may>|alternates|changes))"
    unless: (if|when|after) <phrase> , while !(if|when|after)
    say: $1;
    example: Picture cards have to be red, while all the other cards have to be black.
