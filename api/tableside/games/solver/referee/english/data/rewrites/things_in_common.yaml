# How many attributes a card shares with another. The function is in meaning/things_in_common.py.

names:
  things: (NUMS|EACH) THING
  with a card: "[[WITH|TO|OF|THAN|FROM] REF] &(STOP|END|COMMA|AND|OR|BUT|OTHERWISE|IF|UNLESS)"

entries:
  - match: <things> (INCOMMON|[VERB] (SAME|DIFFERENT)) <with a card>
    by: in_common
    example: At least two attributes match
    deck: shapes

  - match: (SAME|DIFFERENT) [[WITH|FROM] REF] [IN] <things> <with a card>
    by: in_common
    example: Differ from the last card in exactly one attribute
    deck: shapes

