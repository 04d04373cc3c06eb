# Set phrases about the whole main track. Functions are in meaning/track_phrases.py.

names:
  past: "[[THAT] VERB] [(SOFAR|PLAYED|GOOD|SEEN)+] (SOFAR|ONTRACK|BEFORE|PLAYED|GOOD) [(SOFAR|ONTRACK)+]"
  of the track: "[ATTR|CARD] [(OF|IN) [EACH] [ATTR OF [EACH]] (CARD|ATTR|REF)] [<past>]"
  traits: <described> [<described> [<described>]]
  described: "[NON] (VALUE|KIND|NUMS)|MULTIPLE NUMS"
  alike: "[CARD] [OF|WITH] SAME ATTR [CARD]"
  laid: SEEN|PLAYED|GOOD|ONTRACK
  change: DIFFERENT|ALTERNATE
  phrase start: <(BEGIN|STOP|COLON|COMMA|AND|BUT|VERB)

entries:
  - match: (COUNT|ATTR OF) (CARD (OF|WITH) (SAME|ITS) ATTR|<traits> [CARD]|CARD [GROUP]) <past>
    by: count_of
    example: The rank must be at least the number of cards already accepted.

  - match: >-
      (FOLD|RUNNING) [ATTR] [OF [EACH] [ATTR OF [EACH]] (CARD|ATTR|REF)] [<past>] [COMMA INCLUDING
      COMMA|[COMMA] INCLUDING]
    by: total
    example: the running total is even

  - match: EXTREME <of the track>
    by: extreme
    example: higher than the highest rank so far

  - match: CMP [THAN|TO] REF
    by: beyond_all
    example: higher than every card so far

  - match: CMP [THAN|TO] AVERAGE <of the track>
    by: average
    example: above the average so far

  - match: NUMS [CARD] (OF EACH|PER) ATTR [ONTRACK]
    by: quota
    example: max 5 cards per suit

  - match: >-
      <phrase start> [VERB|EACH|SAME] ATTR VERB [SEEN|PLAYED|GOOD] NUMS TIMES [ONTRACK] &(STOP|END|COMMA|AND)
    by: quota
    example: No rank may appear twice

  - match: LENGTH NUMS CARD
    by: track_length
    example: While the main line has fewer than 3 cards, play red

  - match: <(IF) NUMS OF REF VERB [NON] (VALUE|KIND) [CARD] &(COMMA|THEN)
    by: some_of
    example: If at least two of the last two cards are red, play black

  - match: >-
      <phrase start> ([CARD (OF|WITH)] SAME ATTR [VERB (PLAYED|SEEN)] NUMS TIMES|NUMS (<alike>|<traits>
      [CARD|ATTR]|CARD)) INROW
    by: streak
    example: No two face cards in a row.

  - match: >-
      <phrase start> (NUMS NEIGHBOURS <traits> [CARD|ATTR] !([COMMA] (OR|AND|NOR) <traits>)|NUMS CARD INROW
      [VERB] [OF|WITH] SAME ATTR)
    by: streak
    example: No three cards in a row may be of the same color

  - match: <phrase start> (ATTR [VERB] [GOES|SEEN|REPEAT|PLAYED] (RUNS|RUNSOF NUMS [CARD]))
    by: runs
    example: colours come in pairs

  - match: <phrase start> (ATTR [VERB] <change>|<change> ATTR) [AFTER] EACH NUMS CARD
    by: runs
    example: parity changes every 2 cards

  - match: >-
      (VERB REPEAT [SAME] ATTR|[VERB] [EACH] ATTR VERB REPEAT) [[NUMS TIMES] INROW|EACHTIME|SOFAR|ONTRACK]
      &(STOP|END|COMMA|AND|BUT|OR)
    by: repeat
    example: No repeated rank back to back

  - match: <phrase start> NUMS [NON] (VALUE|KIND|NUMS) [CARD] INALL
    by: ration
    example: At most three face cards in total

  - match: >-
      <phrase start> NUMS [CARD] OF NUMS ATTR [COMMA] (THEN|FOLLOWED) NUMS [CARD] OF DIFFERENT [ATTR] [[COMMA]
      [AND] (ETC|REPEAT)] <end>
    by: this_then_the_other
    example: Two of one colour and then two of the other

  - match: SEEN IN REF
    by: seen
    example: You can't use a suit that shows up in the last three cards.

  - match: <(VERB) (SOFAR [VERB] <laid>|<laid> (SOFAR|BEFORE)|SEEN|ONTRACK) [(SOFAR|ONTRACK|BEFORE)+]
    by: seen
    example: Don't play a number that is already in the line.

  - match: VERB.not SAME ATTR NUMS TIMES [ONTRACK] <end>
    by: same_twice
    example: Never the same rank twice on the main track
