"""Finding things anywhere in openapi.yaml."""

from tests.support.contract import document


def values_of(key):
    waiting = [document()]
    while waiting:
        node = waiting.pop()
        if isinstance(node, dict):
            waiting += node.values()
            if key in node:
                yield node[key]
        elif isinstance(node, list):
            waiting += node
