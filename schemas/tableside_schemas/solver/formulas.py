"""A rule's meaning as JSON. Only the referee can check one against its deck, so these only describe it."""

from typing import Any

from marshmallow import fields

from tableside_schemas.complaints import error_messages
from tableside_schemas.fields import AnyField, Body, Lenient, Scalar, flag, given_id, many, string

Json = dict[str, Any]


def _ref(name: str) -> Json:
    return {"$ref": f"#/components/schemas/{name}"}


def formula(doc: str = "", *, required: bool = True, null: bool = False, of: str = "Formula") -> AnyField:
    """Passes the JSON through. `of` names one of `COMPONENTS`."""
    choices = [_ref(of), {"type": "null"}] if null else [_ref(of)]
    described = {"description": doc} if doc else {}
    return fields.Raw(
        required=required,
        allow_none=null,
        error_messages=error_messages(),
        metadata={**described, "anyOf": choices},
    )


def _object(doc: str, required: tuple[str, ...] = (), /, **properties: Json) -> Json:
    """A trailing underscore lets a key be one of Python's keywords."""
    named = {name.rstrip("_"): schema for name, schema in properties.items()}
    needed = {"required": list(required)} if required else {}
    return {"type": "object", "description": doc, "properties": named, **needed}


def _typed(kind: str, doc: str) -> Json:
    return {"type": kind, "description": doc}


def _list(items: Json, doc: str) -> Json:
    return {"type": "array", "items": items, "description": doc}


def _about(schema: Json, doc: str) -> Json:
    return {**schema, "description": doc}


_TEST, _ATTRIBUTE = _ref("FormulaTest"), _ref("FormulaAttribute")
_TERM = {"oneOf": [{"type": "integer"}, _ref("FormulaTerm")]}
_ITEM = {"oneOf": [{"type": "string"}, {"type": "integer"}, _ref("FormulaRange")]}
_NAMES = {
    "attribute": _typed("string", "An attribute of the deck, or a family of its groups, such as `colour`."),
    "parity_of": _typed("string", "An ordered attribute, of which only even or odd matters."),
}

COMPONENTS: dict[str, Json] = {
    "Formula": _object(
        "The whole meaning of a rule, in the deck's own names. docs/formulas.md has examples.",
        ("rule",),
        rule=_about(_TEST, "Whether a card may follow the main track."),
        start=_about(_TEST, "Which cards may open the main track. By default, the rule decides."),
        tests=_list(_TEST, "Tests that are set aside to keep a very deep formula shallow."),
        terms=_list(_ref("FormulaTerm"), "Terms that are set aside in the same way."),
    ),
    "FormulaTest": _object(
        "Something true or false. It has one key, or `if` with `then`, or `runs` with `length`, or `value` "
        "with one key that tests it. A test of a value that a card lacks is false.",
        all=_list(_TEST, "All of these hold."),
        any=_list(_TEST, "At least one of these holds."),
        not_=_TEST,
        if_=_TEST,
        then=_TEST,
        else_=_about(_TEST, "By default, any card is allowed."),
        always=_typed("boolean", "True allows any card, and false allows none."),
        value=_about(_TERM, "What is tested."),
        in_=_list(_ITEM, "It is one of these values, groups or ranges."),
        is_=_typed("string", "`even`, `odd` or `prime`."),
        multiple_of=_TERM,
        same_as=_TERM,
        different_from=_TERM,
        higher_than=_TERM,
        lower_than=_TERM,
        at_least=_TERM,
        at_most=_TERM,
        away_from=_about(_TERM, "Higher or lower. It needs `by`."),
        by=_list(_ITEM, "The distances allowed, with `higher_than`, `lower_than` or `away_from`."),
        wrap=_typed("boolean", "With `by`: the lowest value follows the highest."),
        cycle=_list(_TEST, "Steps that share no card, each following the one before. It may start anywhere."),
        pattern=_list(_TEST, "Steps that repeat from position 1."),
        runs=_about(_ATTRIBUTE, "It stays the same for `length` cards, and then changes."),
        length={"type": "integer"},
        test=_typed("integer", "Stands for this entry of the formula's `tests`, from 0."),
    ),
    "FormulaTerm": _object(
        "A card's value or a number. It has one key, but for `back` or `first` beside a card's attribute.",
        **_NAMES,
        back=_typed("integer", "1 is the last card on the main track, up to 3. By default, the new card."),
        first=_typed("boolean", "The card that opened the main track."),
        position=_typed("boolean", "True: where the new card would lie on the main track, from 1."),
        count=_about(_TEST, "How many cards on the main track pass this test of one card."),
        repeats=_about(_ATTRIBUTE, "How many cards on the main track share this with the new card."),
        total=_about(_ATTRIBUTE, "Its sum over the main track."),
        highest=_about(_ATTRIBUTE, "Its highest value on the main track."),
        lowest=_about(_ATTRIBUTE, "Its lowest value on the main track."),
        plus=_list(_TERM, "Their sum."),
        minus=_list(_TERM, "The first, less the others."),
        times=_list(_TERM, "Their product."),
        mod=_list(_TERM, "The remainder of the first, divided by the next."),
        gcd=_list(_TERM, "Their greatest common divisor."),
        difference=_list(_TERM, "How far apart the two are."),
        term=_typed("integer", "Stands for this entry of the formula's `terms`, from 0."),
    ),
    "FormulaAttribute": _object("Something about a card. It has one key.", **_NAMES),
    "FormulaRange": _object(
        "Whole numbers, with both ends. An end that is left out is open.",
        from_={"type": "integer"},
        to={"type": "integer"},
    ),
}


def _any(doc: str, *, required: bool = True) -> AnyField:
    return fields.Raw(required=required, allow_none=True, metadata={"description": doc})


def _path(doc: str, *, required: bool = True) -> AnyField:
    return many(Scalar(str, int), doc, required=required)


class ComposerChoice(Lenient):
    label = string()
    choices = fields.List(
        fields.Nested(lambda: ComposerChoice()), metadata={"description": "A further menu."}
    )
    value = _any("The JSON to put at the part's path. Each null in it is a gap.", required=False)
    keep = _path("Where in `value` the part's present JSON goes.", required=False)
    number = flag("Ask for a whole number, and put that at the part's path.", required=False)


class ComposerMenu(Lenient):
    name = string()
    choices = many(ComposerChoice)


class Composer(Lenient):
    menus = many(ComposerMenu, "A draft's outline names the menu for each of its parts.")


class DraftOfRule(Body):
    deck = given_id()
    draft = fields.Dict(required=True, metadata={"description": "A formula in which null marks a gap."})


class OutlineEdit(Lenient):
    label = string()
    path = _path("Keys and indexes into the draft. An index one past a list's end adds an item.")
    value = _any("The JSON to put there.", required=False)
    remove = flag("Take out the key or the item instead.", required=False)


class OutlinePart(Lenient):
    path = _path("Keys and indexes into the draft.")
    role = string("A word to show before it, such as “otherwise”.", null=True)
    label = string()
    gap = flag("It has yet to be chosen.")
    menu = string("The name of the menu whose choices fit here.")
    joins = flag("The menu `join` fits here too.")
    simple = flag("Its label says it all, so its parts matter only for changing it.")
    parts = fields.List(fields.Nested(lambda: OutlinePart()), required=True)
    edits = many(OutlineEdit)


class Outline(Lenient):
    parts = many(OutlinePart, "The rule, and its start clause if it has one.")
    edits = many(OutlineEdit)
    reading = string(null=True)
    problem = string("Why a draft with no gaps is not a rule.", null=True)
    formula = formula("Null until the draft is a rule.", null=True)
