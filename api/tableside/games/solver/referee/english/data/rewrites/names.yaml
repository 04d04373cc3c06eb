# Named patterns for every file of rewrites. A token answers to its KIND, to KIND.mark and .mark for each of its
# marks, and to KIND=value.
#
# `into` lists the tokens that take a match's place: $1 is a kept part and $0 the whole match, KIND.mark is a
# new token, and $1:KIND.mark makes one token of a kept part, if it is there. `by` names a function that works
# them out, and `refuse` a message. Some token of the match must have each mark in `marked`, and none may have
# one in `unmarked`.

names:
  sentence: <(BEGIN|STOP)
  clause: <(BEGIN|STOP|COMMA|AND)
  end: "&(STOP|END)"
  pause: "&(STOP|END|COMMA)"
  trait: VALUE|KIND|NUMS
  in sentence: "!(STOP) _"
