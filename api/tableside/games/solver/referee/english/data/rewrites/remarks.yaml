# Remarks that add nothing to a rule, such as "ace counts as 1". Functions are in tokens/remarks.py.

names:
  edge: <(BEGIN|STOP|COMMA|OPEN|THAT|WITH)
  break: "&(STOP|END|CLOSE|COMMA)"
  worth: NUM ((VERB|EQUAL|COUNTS) (NUM|VAGUE)|VAGUE)

entries:
  - match: TWICE
    into: $0:NUM $0:TIMES
    example: No rank may appear twice

  - match: <(OPEN) BOTH (VALUE|KIND) OR BOTH (VALUE|KIND) &(CLOSE)
    by: both_cards
    example: Same parity as the last card (both even or both odd).

  - match: <sentence> ITS &(VALUE|KIND|NUM)|<(IF|ONLYIF|UNLESS) ITS &(VALUE|KIND|NUM|CMP)
    into: $0:IT $0:VERB
    example: its black cards

  - match: LEADIN &([(OPEN)+] [VERB (OPEN)+] [IF [(OPEN)+]] FIRST)
    into: ""
    example: To start, the first card's rank is not ace.

  - match: LEADIN.start
    into: $0:START
    example: Same suit. To start, play a spade.

  - match: (POSITION|NTH) [(!(END|START) _)+] (OPEN|COMMA) START NUM &(CLOSE|STOP|END|COMMA)
    by: counting_from
    example: The rank must be at least the position (starting at 1).

  - match: <(BEGIN) (LEADIN)+|FILLER|YOU &(VERB|START|ONLY)
    into: ""
    example: I think it's odd ranks

  - match: "[FIRST [CARD]|IF IT] (VERB|BUT)+ ALSO !(GOOD|[VERB] PLAYED|VERB GOOD)"
    by: without_also
    example: i will also want red cards.

  - match: "[COMMA] REMARK <break>"
    into: ""
    example: Cards repeat red, red, black, from the start.

  - match: <sentence> THERE &(VERB)
    into: ""
    example: there must not be two cards of same colour in a row.

  - match: OPEN (NUM [EQUAL NUM] [COMMA] [AND|OR])+ CLOSE
    by: worth_in_list
    example: '"Primes" (2, 3, 5, 7, Jack=11, King=13)'

  - match: ([COMMA] (THAT|WITH)|<edge>) <worth> [([COMMA] [AND] <worth>)+] <break>
    by: worth
    example: Sevens and up (ace low)

  - match: >-
      ([COMMA] WITH|<(STOP|COMMA|OPEN)) (AFTER NUM (GOES|COMMA) NUM|NUM ([VERB] FOLLOW|AFTER) NUM|NUM [VERB]
      (FOLLOWED|WRAP [TO]|ARROW) NUM|NUM AND NUM VERB NEIGHBOURS) <break>
    by: turning_the_corner
    example: Go up by 1, with ace following king.

  - match: WRAP [FROM] NUM (TO|BACKTO|ARROW) NUM
    by: turning_the_corner
    example: Each card is exactly one rank higher than the last, wrapping from King to Ace.

  - match: OPEN MOD NUM CLOSE|COMMA MOD NUM <end>
    by: modulo_lap
    example: rank = previous rank + 5 (mod 13)

  - match: EQUAL LAST [CARD] [ATTR] (PLUS|DASH|MINUS) NUM MOD NUM <end>
    by: modulo_lap
    example: Next rank = last rank + 2 mod 13

  - match: WRAP (IN|AFTER|PAST) NUM &(STOP|END|CLOSE)
    by: past_the_top
    example: Go up by 1, wrapping past king

  - match: "[<(STOP|OPEN|COMMA) ATTR [(VERB)+]] WRAP [([COMMA] WRAP|OPEN WRAP CLOSE)+]"
    by: wrap
    example: The card must be 1, 2 or 3 ranks above the previous card, with wrap-around (K -> A).

  - match: OPEN [(COMMA|STOP)+] WRAP [(COMMA|STOP)+] CLOSE|(COMMA|STOP) WRAP
    by: wrap
    example: Play 1 higher (A = 1, no wrapping).

  - match: "[COMMA] REGARDLESS [ITS] ATTR [(OR|AND) ATTR]"
    into: ""
    example: Odd-numbered cards were correct, regardless of suit.

  - match: OPEN [(COMMA|STOP)+] CLOSE
    into: ""
    example: Sevens and up (ace low)
