"""openapi.yaml has only grown since the release. Never edit the copy in released/."""

from copy import deepcopy
from functools import reduce
from operator import getitem

import pytest
import yaml

from tests.contract.breaks import breaks
from tests.support.contract import ROOT, document

RELEASED = ROOT / "tests/contract/released/openapi.yaml"
GONE = object()


@pytest.fixture(scope="module")
def released():
    return yaml.load(RELEASED.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))


def test_the_document_has_only_grown(released):
    assert breaks(released, document()) == []


@pytest.mark.parametrize(
    ("where", "value", "found"),
    [
        ("paths /api/v1/joins", GONE, "joinSession is gone"),
        ("paths /api/v1/joins post responses 404", GONE, "the status 404 is gone"),
        ("paths /api/v1/joins post security", [{"ownerKey": []}], "shuts a caller out"),
        ("paths /api/v1/sessions get parameters", [], "the parameter limit is gone"),
        ("components parameters BasedOnRevision required", True, "Based-On-Revision is newly required"),
        ("components schemas Round properties turn", GONE, "Round.turn is gone"),
        ("components schemas Round required", [], "Round.id became optional"),
        ("components schemas Round properties id type", ["string", "null"], "Round.id became nullable"),
        ("components schemas Round properties id type", "integer", "Round.id has another type"),
        ("components schemas Track enum", ["main"], "Track lost the value error"),
        ("components schemas Track enum", ["main", "error", "side"], "Track has the new value side"),
        ("components schemas CardPlay required", ["card"], "CardPlay.card is newly required"),
        ("components schemas CardPlay properties label type", "string", "label no longer takes null"),
        ("components schemas CardPlay properties label maxLength", 5, "label has a stricter maxLength"),
    ],
)
def test_each_kind_of_break_is_noticed(released, where, value, found):
    changed = deepcopy(released)
    *steps, last = where.split()
    holder = reduce(getitem, steps, changed)
    if value is GONE:
        del holder[last]
    else:
        holder[last] = value
    assert found in "\n".join(breaks(released, changed))
