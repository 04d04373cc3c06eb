# Wordings for two kinds of deck: one that names values with number words, and one with an attribute that is
# yes or no. Functions are in tokens/deck_idioms.py.

names:
  numerals: .numeral [([COMMA] [OR|AND|TO|DASH|THROUGH] .numeral)+]
  thing ends: "&(STOP|END|COMMA|CLOSE|THEN|OTHERWISE|CARD|INROW|ONLY|AFTER|IF|VERB.play|(AND|OR|BUT) (!(ATTR) _|.indefinite))"

entries:
  - match: >-
      !(.indefinite|.plural) <numerals> &([ATTR|PLACES]
      (CMP|AWAY|BACK)|CARD.plural|TIMES|PLUS|THING|VALUE.plural|NEIGHBOURS)
    by: as_numbers
    example: Two higher than the last card
    deck: ranks as words

  - match: >-
      <(BY|WITHIN|MULTIPLE|DIVISOR|DIVIDED|MOD|PLUS|MINUS|PLUSMINUS|TIMES|ADDUP|REMAINDER|LAST|FIRST|RUNSOF)
      <numerals>
    by: as_numbers
    example: Go up by two or three
    deck: ranks as words

  - match: >-
      &(VALUE.numeral) <numerals> &((OR|AND) CMP)|&(VALUE.numeral) _ (TO|DASH|THROUGH) .numeral|(CMP
      [THAN|TO]|BETWEEN) &(VALUE) <numerals>
    by: as_numbers
    example: Three or higher
    deck: ranks as words

  - match: ATTR (VERB|EQUAL)+ VERB.no &(STOP|END|COMMA|CLOSE|THEN|AND|OR|BUT|VERB.play)
    by: is_no
    example: Hat is no
    deck: hats

  - match: ALTERNATE [BETWEEN] ATTR AND VERB.no ATTR
    by: with_and_without
    example: Alternate hat and no hat
    deck: hats

  - match: >-
      (<(BEGIN|STOP|VERB|WITH|ONLY|AFTER|IF|NON|OTHERWISE|THEN) ATTR|<(AND|OR|BUT|COMMA) ATTR.indefinite|<(NUM) ATTR.plural)
      <thing ends>
    by: has_it
    example: Has a hat
    deck: hats

