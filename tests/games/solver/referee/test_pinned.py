"""A text that has been read keeps its meaning."""

import pytest

from tests.games.solver.referee.pinned import outcome, pins, read


@pytest.mark.parametrize("name", ["careful_wordings", "paraphrased", "read_backs", "composer_phrases"])
def test_pinned_texts_keep_their_meaning(name):
    pinned = pins(name)
    assert len(pinned) > 300
    assert [key for key, expected in pinned.items() if outcome(read(*key)) != expected] == []
