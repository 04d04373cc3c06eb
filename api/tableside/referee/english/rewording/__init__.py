"""Puts loose prose into the plainer words that the grammar knows. It is tried when a text is refused."""

from tableside.referee.english.context import Context
from tableside.referee.english.rewording import (
    clauses,
    comparing,
    counting,
    definitions,
    framing,
    permissions,
    places,
    remarks,
    short_forms,
    starting,
    sums,
    synonyms,
    worth,
)
from tableside.referee.english.rewording.draft import Draft
from tableside.referee.english.rewording.paraphrase import paraphrased
from tableside.referee.english.rewording.typography import tidied

# Each expects the words that those before it leave.
PARAPHRASES = [
    *framing.PARAPHRASES,
    *synonyms.PARAPHRASES,
    *worth.PARAPHRASES,
    *remarks.PARAPHRASES,
    *starting.PARAPHRASES,
    *definitions.PARAPHRASES,
    *counting.PARAPHRASES,
    *sums.PARAPHRASES,
    *places.PARAPHRASES,
    *comparing.PARAPHRASES,
    *clauses.PARAPHRASES,
    *short_forms.PARAPHRASES,
    *permissions.PARAPHRASES,
]


def reworded(text: str, context: Context) -> Draft:
    return paraphrased(tidied(Draft.of(text), context.vocabulary), PARAPHRASES, context)
