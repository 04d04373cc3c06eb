"""The sentence with which the importer refuses a deck."""

import pytest

from tableside.core.errors import Malformed
from tableside.translation import ENGLISH


def refusal_of(read, *arguments):
    with pytest.raises(Malformed) as refused:
        read(*arguments)
    assert refused.value.code == "invalid_deck"
    return ENGLISH.sentence(refused.value.detail)
