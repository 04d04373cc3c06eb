"""What a newer OpenAPI document takes away from a client that was written against an older one."""

_UPPER = ("maxLength", "maxItems", "maximum")
_LOWER = ("minLength", "minItems", "minimum")
_MAY_GROW = "Problem.code"


def breaks(old, new):
    return sorted(set(_Comparison(old, new).paths()))


class _Comparison:
    def __init__(self, old, new):
        self.documents = old, new
        self.seen = set()

    def resolved(self, nodes):
        return [_resolved(document, node) for document, node in zip(self.documents, nodes, strict=True)]

    def paths(self):
        old, new = (document["paths"] for document in self.documents)
        for path, item in old.items():
            for method in item.keys() - {"parameters"}:
                name, later = item[method]["operationId"], new.get(path, {})
                if later.get(method, {}).get("operationId") != name:
                    yield f"{name} is gone"
                    continue
                listed = [
                    [*one.get("parameters", ()), *one[method].get("parameters", ())] for one in (item, later)
                ]
                yield from self.parameters(name, listed)
                yield from self.operation(name, item[method], later[method])

    def parameters(self, at, listed):
        old, new = (
            {(one["in"], one["name"]): one for one in (_resolved(document, node) for node in nodes)}
            for document, nodes in zip(self.documents, listed, strict=True)
        )
        for key in old | new:
            if key not in new:
                yield f"{at}: the parameter {key[1]} is gone"
            elif new[key].get("required") and not old.get(key, {}).get("required"):
                yield f"{at}: the parameter {key[1]} is newly required"
            elif key in old:
                yield from self.schema(f"{at}: {key[1]}", old[key]["schema"], new[key]["schema"], sent=True)

    def operation(self, at, old, new):
        if old["tags"] != new["tags"]:
            yield f"{at} has other tags, so a generated client has it in another module"
        if new["security"] and not all(way in new["security"] for way in old["security"] or [{}]):
            yield f"{at} shuts a caller out"
        bodies = old.get("requestBody", {}), new.get("requestBody", {})
        if bodies[1].get("required") and not bodies[0].get("required"):
            yield f"{at}: the body is newly required"
        yield from self.content(at, *bodies, sent=True)
        for status, response in old["responses"].items():
            if status not in new["responses"]:
                yield f"{at}: the status {status} is gone"
                continue
            was, now = self.resolved((response, new["responses"][status]))
            for header in was.get("headers", {}).keys() - now.get("headers", {}).keys():
                yield f"{at}: the header {header} is gone"
            yield from self.content(at, was, now, sent=False)

    def content(self, at, old, new, sent):
        for media_type, content in old.get("content", {}).items():
            if media_type not in new.get("content", {}):
                yield f"{at}: {media_type} is gone"
            else:
                yield from self.schema(at, content["schema"], new["content"][media_type]["schema"], sent)

    def schema(self, at, old, new, sent):
        """`sent`: the client sends it, so the new one may take more. Otherwise it may promise no less."""
        (was_null, old), (is_null, new) = _without_null(old), _without_null(new)
        if was_null != is_null and was_null == sent:
            yield f"{at} {'no longer takes null' if sent else 'became nullable'}"
        if "$ref" in old:
            at, key = old["$ref"].rpartition("/")[2], (old["$ref"], new.get("$ref"), sent)
            if key in self.seen:
                return
            self.seen.add(key)
        old, new = self.resolved((old, new))
        if not (_types(old) <= _types(new) if sent else _types(old) == _types(new)):
            yield f"{at} has another type"
        yield from _enums(at, old, new, sent)
        yield from _bounds(at, old, new) if sent else ()
        yield from self.fields(at, old, new, sent)
        for key in ("items", "additionalProperties"):
            if isinstance(old.get(key), dict):
                yield from self.schema(f"{at}[]", old[key], new.get(key) or {}, sent)
        for index, choice in enumerate(old.get("anyOf", ())):
            yield from self.schema(at, choice, [*new.get("anyOf", ())[index:], {}][0], sent)

    def fields(self, at, old, new, sent):
        needed, needs = set(old.get("required", ())), set(new.get("required", ()))
        for name in needs - needed if sent else needed - needs:
            yield f"{at}.{name} {'is newly required' if sent else 'became optional'}"
        for name, field in old.get("properties", {}).items():
            if name in new.get("properties", {}):
                yield from self.schema(f"{at}.{name}", field, new["properties"][name], sent)
            else:
                yield f"{at}.{name} is gone"


def _resolved(document, node):
    if "$ref" not in node:
        return node
    kind, name = node["$ref"].split("/")[-2:]
    return document["components"][kind][name]


def _types(schema):
    kinds = schema.get("type", [])
    return {kinds} if isinstance(kinds, str) else set(kinds)


def _without_null(schema):
    """Whether it allows null, and the schema of the rest."""
    choices = [choice for choice in schema.get("anyOf", ()) if choice != {"type": "null"}]
    null = len(choices) < len(schema.get("anyOf", ())) or "null" in _types(schema)
    if len(choices) == 1:
        return null, choices[0]
    return null, {**schema, "anyOf": choices, "type": sorted(_types(schema) - {"null"})} if null else schema


def _enums(at, old, new, sent):
    was, now = (set(schema.get("enum", ())) - {None} for schema in (old, new))
    if sent and now and not was:
        yield f"{at} became an enum"
    for value in was - now if now or not sent else ():
        yield f"{at} lost the value {value}"
    for value in now - was if was and not sent and at != _MAY_GROW else ():
        yield f"{at} has the new value {value}, which a generated client refuses"


def _bounds(at, old, new):
    for key in (*_UPPER, *_LOWER, "pattern"):
        if key not in new or new[key] == old.get(key):
            continue
        if key not in old or key == "pattern" or (new[key] < old[key]) == (key in _UPPER):
            yield f"{at} has a stricter {key}"
