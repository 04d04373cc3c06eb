"""The OpenAPI document as YAML. `python -m tableside.document` prints openapi.yaml."""

import sys
from typing import Any

import yaml
from flask import Flask

from tableside.api import Api
from tableside.registry import GAMES


class _Dumper(yaml.SafeDumper):
    def represent_str(self, data: str) -> yaml.ScalarNode:
        return self.represent_scalar("tag:yaml.org,2002:str", data, style="|" if "\n" in data else None)

    def represent_dict(self, data: Any) -> yaml.MappingNode:
        """Examples are run together, or they would be half of the file."""
        node = super().represent_dict(data)
        for key, value in node.value:
            if key.value == "example" and isinstance(value, yaml.MappingNode):
                value.flow_style = True
        return node


_Dumper.add_representer(str, _Dumper.represent_str)
_Dumper.add_representer(dict, _Dumper.represent_dict)


def openapi_yaml() -> str:
    document = Api(Flask(__name__), GAMES).document()
    text = yaml.dump(
        document, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=120, default_flow_style=None
    )
    return f"# Generated: python -m tableside.document > openapi.yaml\n{text}"


if __name__ == "__main__":
    sys.stdout.buffer.write(openapi_yaml().encode())
