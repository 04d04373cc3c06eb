# Named patterns for every file of paraphrases. A plain word never matches a word of the deck, which answers
# to VALUE, ATTRIBUTE or LABEL, and to its own name after an @. "The" is never written.
#
# `say` takes the place of a match, with $1 for a kept part. The first of `cases` whose `part` (0 is the whole
# match) `has` a pattern says something else, or leaves the text alone. `by` names a function in
# paraphrasing/computed.py that works out what to say. Words elsewhere in the text may be needed (`beside`), or
# give these another meaning (`unless`). `twins` are kept parts that must be the same words. `rounds` lets an
# entry work on its own result. A remark that is taken out leaves a `claim`, which is checked.

names:
  sentence: <(BEGIN|.|;|:)
  text: <(BEGIN)
  clause: <(BEGIN|.|;|:|,|\(|and|but)
  end: '&(END|.|;|\))'
  pause: '&(END|.|;|:|,|\))'
  stop: .|;
  open: \(
  close: \)
  word: '!(.|;|:|,|\(|\)) _'
  words: (<word>)+?
  phrase: (<word>|,|\( (!(\(|\)) _)+ \))+?
  anything: "|(_)+?"
  value: VALUE
  attribute: ATTRIBUTE
  label: LABEL
  digits: DIGITS
  nth: NTH
  letters: LETTERS
  number: <digits>|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|thirteen|twenty|zero
  rank: <number>|<label>|twos|threes|fours|fives|sixes|sevens|eights|nines|tens
  kind: even|odd|prime|composite|evens|odds|primes
  vague: low|high|small|big|middle
  card: card|cards
  trait: <value>|<kind>|<rank>|<vague>|non
  cards: "[a|an|any] <trait> [(<trait>|or|and|, or|, <trait>|to|through|numbered|ranked|a|an)+] [<card>]"
  be: is|are|was|were|be
  must: must|should|shall|(has|have|had|needs|need) to
  may: may|can|could
  good: accepted|allowed|valid|legal|playable|permitted|acceptable|correct|ok|okay|fine|good|right
  bad: rejected|forbidden|illegal|invalid|wrong|incorrect|banned
  track: main track
  on track: (on|in|of) <track>
  last: last card|card before it|[its] predecessor
  earlier: <back>|first card
  this: (this|new|your|current|next|played|candidate) card|card [played|being played|you play]|candidate
  back: >-
    <last>|card [played|accepted] <number> [cards|places|positions|plays|steps|turns] (back|ago|earlier|before
    [it])|(second|third|next) [to] last card|card before <last>
  same: same|equal
  up: higher|greater|larger|bigger
  down: lower|less|smaller
