"""Marshmallow's schemas in the document, with named enums and with what the games add."""

from typing import Any

from apispec import APISpec
from apispec.ext.marshmallow import MarshmallowPlugin, resolver
from marshmallow import Schema

from tableside.core.table import Json
from tableside_schemas.contract import Contract
from tableside_schemas.fields import AnyField, OneOf
from tableside_schemas.log import LOG_DATA, LogItem
from tableside_schemas.sessions import HouseRules, NewHouseRules


def reference(name: str) -> Json:
    return {"$ref": f"#/components/schemas/{name}"}


def _name_of(schema: type[Schema]) -> Any:
    """flask-smorest's own schemas get no component, since no route uses them."""
    return None if schema.__module__.startswith("flask_smorest") else resolver(schema)


class SchemasPlugin(MarshmallowPlugin):
    converter: Any

    def __init__(self, contract: Contract) -> None:
        super().__init__(_name_of)
        self._contract = contract

    def init_spec(self, spec: APISpec) -> None:
        super().init_spec(spec)
        self._components = spec.components
        self.converter.add_attribute_function(lambda _, field, ret: self._describe_choices(field, ret))

    def schema_helper(self, name: str, definition: Json, schema: Any = None, **kwargs: Any) -> Json | None:  # type: ignore[override]
        described: Json | None = super().schema_helper(name, definition, schema)  # type: ignore[no-untyped-call]
        if described is None:
            return None
        shared = schema if isinstance(schema, type) else type(schema)
        for members in self._contract.members(HouseRules if shared is NewHouseRules else shared):
            added = self.converter.schema2jsonschema(members)
            described["properties"] |= added["properties"]
            if "required" in added:
                described["required"] = sorted([*described.get("required", ()), *added["required"]])
        if shared is LogItem:
            self._describe_log_data(described)
        return described

    def _describe_choices(self, field: AnyField, ret: Json) -> Json:
        """`ret` is what apispec has made of the field so far."""
        if not isinstance(field, OneOf):
            return {}
        name, values = field.choices.name, field.choices.within(self._contract)
        if name is None:
            return {"enum": [*values, None] if field.allow_none else values}
        if name not in self._components.schemas:
            self._components.schema(
                name, {"type": "string", "description": field.choices.doc, "enum": values}
            )
        del ret["type"]
        return {"anyOf": [reference(name), {"type": "null"}]} if field.allow_none else reference(name)

    def _describe_log_data(self, item: Json) -> None:
        """Client generators read the `anyOf`. Validators also read which `type` has which schema."""
        by_type: dict[str, list[type[Schema]]] = {}
        for log in (LOG_DATA, *(game.log for game in self._contract.games)):
            for kind, schema in log.items():
                by_type.setdefault(kind, []).append(schema)
        # A generated client takes the first schema that fits, so those with the most fields come first.
        every = dict.fromkeys(schema for schemas in by_type.values() for schema in schemas)
        named = {
            schema: self.converter.resolve_nested_schema(schema)
            for schema in sorted(every, key=lambda schema: -len(schema().fields))
        }
        listing = "".join(
            f"\n- `{kind}`: {' or '.join(schema.__name__ for schema in schemas)}"
            for kind, schemas in by_type.items()
        )
        item["properties"]["data"] = {
            "description": f"What happened, without any secret. Its schema follows from `type`:\n{listing}",
            "anyOf": list(named.values()),
        }
        cases = [
            {
                "if": {"properties": {"type": {"const": kind}}},
                "then": {"properties": {"data": {"anyOf": [named[schema] for schema in schemas]}}},
            }
            for kind, schemas in by_type.items()
        ]
        item["dependentSchemas"] = {"type": {"allOf": cases}}
