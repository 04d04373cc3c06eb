# Other words for the track, its cards, and what a rule says of them.

names:
  line: "[main|correct] (line|row|track|pile|chain)|mainline|main sequence|layout|history"
  laid: accepted|played|placed|laid [down]|correct|valid|legal|good|put down
  latest: last|previous|prev|preceding|preceeding|prior|latest|top|most (recent|recently)
  not just allowed: <bad>|wild|(not|never) <good>|if|when|after
  stated: <be>|<may>|<must>|never|always
  other: "[all|any|every] (other|remaining) [<number>]"
  said of: "&(<stated>|calls|call|by|<good>|<end>)"

entries:
  # Side by side, these two are two cards, but which?
  - match: "{(if|when|whenever) {<latest>} (card|one) <words> (and|but|or)} {<latest>} (card|one)"
    by: two_last_cards
    example: If the last card is even and the previous card is odd, play red
    refused: true

  - match: "{on|onto} table"
    say: $1 main track
    example: If there are more red than black cards on the table, play black.

  - match: "{(on|in|of|to|onto|along)} {[accepted] sequence} !(<value>|<kind>|<rank>|:|of)"
    by: bare_sequence
    example: The nth card of the sequence may not have value n.

  - match: "!(<(a) row) <line> [of <laid> cards] !(of <number>)"
    say: main track
    example: Every mainline card must be even.

  - match: consecutively|in succession
    say: in a row
    example: No three cards in succession may add up to more than 25.

  - match: (on|in) board|per game|in (a|any one) game
    say: on the main track
    example: At most three cards of each suit per game.

  - match: "{one|every|each|all|any} <track> &(card|cards|position|positions|<attribute>)"
    say: $1
    example: Every mainline card must be even.

  - match: "{<kind> [numbered]} <track> &(position|positions)"
    say: $1
    example: Even mainline positions must be red, odd mainline positions must be black.

  - match: (a|every|each) <good> card &(is|has|<must>)
    say: the card
    example: A legal card is neither red nor a court card.

  - match: "{<number>} <latest> [<laid>] [<track>] &(cards|<attribute>)"
    by: last_few
    example: Must be higher than at least one of the two most recent cards.

  - match: "{two|three} &(cards (preceding|before) it)"
    by: last_few
    example: The card played and the two cards before it must have an even total.

  - match: "{last (two|three) cards} (preceding|before) it"
    say: $1
    example: The card played and the two cards before it must have an even total.

  - match: <latest> {<number>} [<laid>] [<track>] cards [[that were] <laid>|<on track>]
    say: the last $1 cards
    example: higher than at least one of the previous two cards

  - match: >-
      [my] <latest> [<laid>] [<track>] (card|one !(<up>|<down>)) [[that|i] [was] <laid> !(<pause>)|played|<on
      track>]
    say: last card
    example: Same color as previous card, other suit

  - match: card on top|precedent card|that last card
    say: last card
    example: Play a rank above that of the card on top.

  - match: "{second|third} card from (end|top) [<on track>]"
    say: $1-to-last card
    example: Play the same suit as the second card from the end.

  - match: card before last [card]|(its|card before it) predecessor predecessor|its predecessor predecessor
    say: the card 2 back
    example: Match the suit of its predecessor's predecessor.

  - match: (card|one) (that|which) (came|comes|was played) before [it]|one before it
    say: card before it
    example: When you add the new card to the one before it, the answer has to be odd.

  - match: (starter|starting|opening|initial|[very] first) card|opener|starter
    say: first card
    example: The opening card has to be a face card, and from there on each card must change suit.

  - match: "{(consecutive|adjacent) cards <words>} distinct"
    say: $1 different
    example: Consecutive cards must have distinct suits.

  - match: stick (with|to) &(same|<attribute> of)
    say: keep
    example: Stick with the suit of the last card.

  - match: "{<rank> or} better"
    say: $1 higher
    example: jack or better

  - match: from {<rank>} (upward|upwards|up) &(<pause>|<must>|<be>)
    say: $1 or higher
    example: Cards from 8 upwards are accepted.

  - match: from {<rank>} (downward|downwards|down) &(<pause>|<must>|<be>)
    say: $1 or lower
    example: Cards from 6 downwards are accepted.

  - match: "{<card>|<kind> <attribute>|<trait>} (get|gets|make it) (onto|on|into) <track>"
    say: $1 are accepted
    example: Only black cards with an odd value get onto the mainline.

  - match: "{<must> [not]|<may> [not]|never} come &(after|straight after|right after)"
    say: $1 be played
    example: a black card can should come after a red card.

  - match: "{otherwise|else} (any card|anything) (is|may be|can be) <end>"
    say: $1 any card is allowed
    example: Whenever the last accepted card is a spade, only red cards are legal; otherwise any card is.

  - match: (<stop>|, and) nothing else [ever] [is [<good>]|does] <end>
    unless: if|when|after|<bad>|not|never
    say: . All other cards are rejected
    example: Nines, tens and picture cards are good, and nothing else is.

  - match: play freely
    say: play any card
    example: >-
      After two reds in a row play black, and after two blacks in a row play red. Otherwise play freely.

  - match: in event that|on condition that
    say: if
    example: A card is accepted on condition that it is red.

  - match: (any card|anything) will do &(unless|(so|as) long as|if|provided)
    say: any card is allowed
    example: Any card will do unless it's an ace or a jack.

  - match: (belong|belongs) to set &(<open>)|(be|is) (in|a member of|an element of) set &(<open>)
    say: be
    example: The suit of the card belongs to the set {Hearts, Clubs}.

  - match: (lie|lies|be|is|fall|falls) in [closed] (interval|range) <open> {<rank>} , {<rank>} <close>
    beside: closed|inclusive
    say: be from $1 to $2
    example: The rank must lie in the closed interval [4, 9].

  - match: (have|has) two digits
    say: be from 10 to 99
    example: The card's value has two digits (J = 11, Q = 12, K = 13).

  - match: are required to
    say: must
    example: Successive cards are required to differ in both color and parity.

  - match: "{<be>|only} <good> (plays|moves)"
    say: $1 allowed cards
    example: Black number cards (2 to 10) are the only correct plays.

  - match: "{from|of|to} two &(<value> @suit)"
    say: $1
    example: Only cards from the two black suits (clubs and spades) are accepted.

  - match: "{except [for]|exception of|plus} two &(<value> <rank>)"
    say: $1
    example: Any club or spade, with the exception of the two black kings.

  - match: (keep climbing|climb|climbs) [strictly] [in <attribute>] <pause>
    say: go up
    example: Ranks must keep climbing.

  - match: (one <attribute>|by one) at a time
    say: by one
    example: Start on an ace and count up one rank at a time, going back to ace after the king.

  - match: card on end <on track>|card at end <on track>
    say: last card
    example: Just don't play the same number as the card at the end of the line.

  - match: card n [-] {1|2|3}
    unless: +
    say: the card $1 back
    example: Card n must have the same suit as card n-3.

  - match: card n !(+|-)
    beside: <back>
    say: this card
    example: Card n must have the same suit as card n-3.

  - match: there is no (restriction|constraint) <end>
    beside: if|when|after|otherwise
    say: any card is allowed
    example: After a face card you must follow suit. After any other card there is no restriction.

  - match: "{<cards>} <must> (follow|come next) <end>"
    beside: <sentence> (if|when|whenever)
    say: play $1
    example: If the last card is both red and even, a face card must follow; otherwise a non-face card.

  - match: "{has|have} <last> {<attribute>} &(<pause>|or|and)"
    say: $1 the same $2
    example: Accepted if it has the previous card's suit or outranks the previous card (ace low).

  - match: (1|one) based &(position)
    say: ""
    example: Rank plus 1-based position in the line must be even.

  - match: diff &(<attribute>|from|than) !(<attribute> is)
    say: different
    example: diff color or diff parity

  - match: <attribute> diff|diff &(<|<=|>|>=|=|of|is|<digits>)
    say: difference
    example: diff <= 2

  - match: <sentence> (each|every|a) (play|move) &(<must>)
    say: each card
    example: Each play must be opposite in color to the most recently accepted card.

  - match: "{no|never|two} back to back &(<cards>)"
    say: $1 consecutive
    example: No back-to-back face cards.

  - match: <clause> yours &(<must>)
    say: this card
    example: Should the preceding card be prime, yours must be black; in all other cases it must be even.

  - match: (agree|agrees) in neither {<attribute>} nor {<attribute>}
    say: differ in $1 and $2
    example: Adjacent cards agree in neither rank nor suit.

  - match: monotonically &(non)
    say: ""
    example: Ranks must be monotonically non-increasing.

  - match: keep to its {<attribute>}
    beside: <last>
    say: keep the same $1
    example: If the last card is red, keep to its suit.

  - match: (odd / even|even / odd) (status|ness|@parity)|oddness|evenness
    say: parity
    example: Keep the same odd/even status as the last card.

  - match: "{<trait> [cards]|<close>} {[always]} (pass|passes|get through|satisfy rule) &(<pause>|<open>)"
    say: $1 are $2 accepted
    example: Black cards are rejected unless they are aces; red cards always pass.

  - match: "{<trait> [cards]} [all] (fail|fails) <pause>"
    say: $1 are rejected
    example: Aces and face cards pass; the twos through tens all fail.

  - match: (go|goes|belong|belongs) (on|in|to) <track> <pause>
    say: are accepted
    example: Only ♥ and ♣ may go on the main line.

  - match: "{<be>} (turned down|sent to sideline)"
    say: $1 rejected
    example: Face cards are turned down.

  - match: belonging to
    say: of
    example: Only cards belonging to a red suit are accepted.

  - match: save &([for] <trait>)
    say: except
    example: Any card is accepted save for spades.

  - match: without regard (to|for)
    say: regardless of
    example: Play an even card, without regard to suit.

  - match: "{<value>|<kind>} (ones|one) &(<pause>|below|above|under|over|<be>)"
    unless: <trait> <trait>
    say: $1 cards
    example: Accept red cards above 7 and black ones below 7.

  - match: "[a] single digit (<attribute>|<card>)"
    say: cards from 1 to 9
    example: The card must have a single-digit rank.

  - match: "{<be>} one of :"
    say: $1
    example: "The rank must be one of: 2, 5, 9."

  - match: "{(multiple|multiples) of <number> (or|and)} of"
    say: $1
    example: The rank is a multiple of 2 or of 5.

  - match: "{divisible by <number> or} by"
    say: $1
    example: The rank is divisible by 3 or by 5.

  - match: that (divide|divides) [evenly] by
    say: divisible by
    example: Only ranks that divide evenly by 3 are accepted (J = 11, Q = 12, K = 13).

  - match: "{but (not|never)|or} in both"
    say: $1 both
    example: Match the last card in suit or in rank, but not in both.

  - match: "{as|than|from} {<attribute>} [played] {<number> (cards|places|positions) (back|earlier)}"
    say: $1 the card $3
    example: The first two cards are free. After that, the suit must differ from the suit two cards earlier.

  - match: triangular [@number] [<attribute>] {<open> <phrase> <close>}
    say: $1
    example: Triangular-number ranks (1, 3, 6, 10) are accepted.

  - match: (honours|honors|extremes|extreme <attribute>) {[only]} {<open> <phrase> <close>}
    say: $1 $2
    example: Only honours (10, J, Q, K, A) are accepted.

  - match: "{<up>|<down>|more} then &(<rank>|<last>|<attribute>)"
    say: $1 than
    example: The card must be higher then the last card.

  - match: slot &(<digits>|<on track>)|{its|card} (place|index) &(<on track>)
    say: $1 position
    example: The card in slot 3 must be a heart.

  - match: "{two|three|any|of|between} successive &(cards|<attribute>)"
    say: $1 consecutive
    example: Of two successive ranks, one has to divide the other.

  - match: (successive|neighbour|neighbor) &(cards|<attribute> (are|<must>))
    say: consecutive
    example: neighbour cards must differ in both colour and parity.

  - match: (agree|agrees) with
    say: match
    example: Each card must agree with its predecessor in colour, in parity, or in both.

  - match: inferior to
    say: lower than
    example: Each card must be inferior to the last card.

  - match: superior to
    say: higher than
    example: Each card must be superior to the last card in rank.

  - match: outranked|exceeded
    say: was higher than
    example: If the preceding value exceeded six, an even card was required; if not, an odd card was required.

  - match: (advance|advances|climb|climbs|grow|grows) &(by)
    say: increases
    example: Rank advances by 1 to 3 steps, modulo 13.

  - match: (drop|drops|fall|falls) &(by)
    say: decreases
    example: The rank must drop by 1 or 2.

  - match: "{stay|stays|remain|remains} (level|equal|constant|unchanged)"
    say: $1 the same
    example: The parity must stay constant.

  - match: (stay|stays|remain|remains) &(<kind>|<value>|below|above|under|within|between|at or)
    say: be
    example: Stay within three ranks of the previous card (ace is 1, no wrapping).

  - match: (fall|falls|come|comes) &([strictly] between|in same|within|in range|outside)
    say: be
    example: The value must fall between the values of the last two cards, inclusive.

  - match: (come|comes) from &(a|an|same|other|different|one)
    say: be
    example: The card must come from the other suit of the same color as the last card.

  - match: "{(position|positions) [<phrase>] <must> [not]} (hold|contain|carry|bear) &(a|an|<trait>)"
    say: $1 be
    example: Positions 4, 8, 12, ... must hold spades, and spades are not allowed anywhere else.

  - match: "{positions [<on track>]} (are (occupied|filled) by|accept|take|require|get)"
    say: $1 must be
    example: Even positions are filled by red cards. Positions are counted from 1.

  - match: (demand|demands|forces|force) &(a|an|<trait>|same)
    say: calls for
    example: A king demands an ace.

  - match: (answered|covered|succeeded|topped) (with|by)
    say: followed by
    example: An odd card has to be answered with an even one, and vice versa.

  - match: (turns|turn) down
    say: reject
    example: The dealer accepts black cards (clubs and spades) and turns down everything else.

  - match: (get|gets) &(<good>|<bad>)
    say: are
    example: Anything above a 6 gets rejected (aces are low).

  - match: (go|goes) (to|on|in) (sideline|side main track|error main track)
    say: are rejected
    example: Spades go to the sideline.

  - match: (count|counts) as &(<good>|<bad>)
    say: are
    example: Only red cards count as correct.

  - match: "{card|it} (fits|succeeds|passes|qualifies|works|counts) &(if|when|only|iff)"
    say: $1 is accepted
    example: A card qualifies if it is even.

  - match: will do <pause>
    say: is allowed
    example: After an odd number we need a heart. After an even number, any card will do.

  - match: "{(anything|everything) else} (goes|is|are) <end>"
    say: $1 is allowed
    example: Twos, sevens and queens are never accepted; everything else is.

  - match: (anything|everything) goes &(except|but)
    say: anything
    example: Everything goes except red picture cards.

  - match: "{rest|others|<trait> [cards]} (are|is) not <end>"
    beside: <good>
    unless: <not just allowed>
    say: $1 are not allowed
    example: Spades and diamonds are allowed, hearts and clubs are not.

  - match: are <good> cards <end>
    say: are allowed
    example: High reds (8-K) and low blacks (A-7) are the correct cards.

  - match: "{<be>} unlimited"
    say: $1 allowed
    example: Only three face cards are allowed in the whole sequence; other cards are unlimited.

  - match: never (are|is) <end>
    beside: <good>
    unless: <not just allowed>
    say: are never allowed
    example: Follow suit. Kings are always allowed. Queens never are.

  - match: (what|whatever|anything|any card) you (like|want|wish|please)
    say: any card
    example: Play whatever you like as long as it isn't a diamond.

  - match: something (that is|which is)
    say: a card that is
    example: After a red card play something that is even.

  - match: something &(<up>|<down>|<value>|<kind>|of|from|with|above|below)
    say: a card that is
    example: After a red card play something higher.

  - match: >-
      {play|by|with|or|,|is|be|than} one &(of [any]
      (same|equal|different|other|opposite|<up>|<down>)|that|whose|with|played)
    say: $1 a card
    example: The card's value must be one that has not been accepted yet.

  - match: ones &(of|that|with|in between)
    say: cards
    example: Accept red cards, but only ones that are even.

  - match: (serve|serves|be used|act) as
    say: be
    example: Alternate colours. Any red card may serve as the first card.

  - match: those &(of|on)
    say: that
    example: The card's suit must differ from those of the last two cards.

  - match: "{<be>} (showing|present|visible) (on|in|among)"
    say: $1 seen in
    example: The card's rank must not be showing on the table.

  - match: "{<clause>} <other> (plays|play|combination|combinations) [are all] <said of>"
    say: $1 all other cards
    example: Red may not follow red; all other plays are legal.

  - match: >-
      {<text> [only|accept|accepts|reject|rejects] {<cards>} <anything> <clause>} [cards of] <other>
      {<attribute>} [are all] <said of>
    say: $1 all other cards
    claim:
      kind: fact
      text: the $3 is $2
    example: Diamonds are always wrong; the other three suits are always right.

  - match: "{after|following|on|reject|accept|rejects|accepts} [all|any] (other|remaining) [<number>] @suit"
    say: $1 all other cards
    example: >-
      Following a heart or a club the value must be under 8, and following any other suit it must be 8 or
      over.

  - match: (rest|remainder) of (deck|pack)
    say: rest
    example: Kings are rejected; the rest of the deck is accepted.

  - match: "{<card>} in (deck|pack)"
    say: $1
    example: Any red card in the deck is accepted.

  - match: >-
      (looped|looping|in a loop|again and again|[and] round again|which [then] repeats|repeatedly) <pause>
    say: repeating
    example: Hearts, spades, clubs, diamonds, in a loop.

  - match: >-
      {repeats|repeated|repeating} [that pattern] (indefinitely|forever|throughout|all way along|like this)
    say: $1
    example: Red, red, black, repeating forever.

  - match: >-
      [,] [and] [then] (keep (repeating|going|switching like that) [(this|that) [pattern|order]]|continue
      thus|(begin|begins) again|repeated) <end>
    say: ", repeating"
    example: Start with a diamond, then a spade, then a heart, then a club, and keep repeating that order.

  - match: <stop> [then] repeat <end>
    say: ", repeating"
    example: Two red cards, then one black card. Repeat.

  - match: >-
      [,|;] [and] [then] [this] (it|pattern|sequence|cycle [of <number>]|order) (repeats|restarts|starts
      (over|again)) [from (start|beginning) [<on track>]] <end>
    say: ", repeating"
    example: The first card is a spade, then a diamond, then a club, then a heart, and then it starts over.

  - match: "{@suit|@colour} (turn|go round|loop) &(in)"
    say: $1 cycle
    example: The suits go round in the order hearts, clubs, diamonds, spades and back to hearts.

  - match: "{, then <trait>} again <end>"
    say: $1, and so on
    example: Red, then black, then red again.

  - match: "[a] two digit {<attribute>}"
    say: a $1 from 10 to 99
    example: With A=1, J=11, Q=12 and K=13, the card must have a two-digit value.

  - match: (both (ends|endpoints|bounds)|endpoints|ends|bounds) (included|inclusive)
    say: inclusive
    example: The value has to lie between four and nine, both ends included.

  - match: on division by
    say: when divided by
    example: The rank must leave a remainder of 1 on division by 3.

  - match: (leave|leaves) &(same|a different)
    say: have
    example: Each rank must leave the same remainder as the last rank when divided by 3.

  - match: with no &(<cards> (<good>|<end>))
    say: and no
    example: Alternate colours, with no face cards allowed.

  - match: "{no <cards>} <good> <end>"
    say: $1
    example: Alternate colours, with no face cards allowed.

  - match: "{<cards>} {<be>} {<good>} (too|as well) <end>"
    say: $1 $2 also $3
    example: Follow suit. Kings are fine too.

  - match: it is (obligatory|mandatory|required|necessary) to &(play|put|place)
    say: ""
    example: After a king it is mandatory to play a red card.

  - match: it is (<bad>|not <good>|not possible) to &(play|put|place)
    say: never
    example: It is forbidden to play a spade.
