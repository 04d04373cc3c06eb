"""Marshmallow's schemas in the document, with named enums and with what the games add."""

from copy import deepcopy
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
        return self._log_item_union(described) if shared is LogItem else described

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

    def _log_item_union(self, item: Json) -> Json:
        """One schema for each shape of `data`, so that a client's compiler can tell them apart by `type`."""
        shapes: dict[str, tuple[type[Schema], ...]] = {}
        for log in (LOG_DATA, *(game.log for game in self._contract.games)):
            for kind, schema in log.items():
                shapes[kind] = (*shapes.get(kind, ()), schema)
        names = {
            shape: "Or".join(schema.__name__.removesuffix("Data") for schema in shape) + "Item"
            for shape in shapes.values()
        }
        for shape, name in names.items():
            data = [self.converter.resolve_nested_schema(schema) for schema in shape]
            own = {
                "type": {"type": "string", "enum": [kind for kind in shapes if shapes[kind] == shape]},
                "data": data[0] if len(data) == 1 else {"anyOf": data},
            }
            self._components.schema(name, deepcopy(item | {"properties": item["properties"] | own}))
        mapping = {kind: reference(names[shape])["$ref"] for kind, shape in shapes.items()}
        return {
            "description": "`data` says what happened, without any secret. More types will come.",
            "oneOf": [reference(name) for name in names.values()],
            "discriminator": {"propertyName": "type", "mapping": mapping},
        }
