"""Another box of Unsolved."""

from tableside_schemas.fields import LONGEST_NAME, Body, Lenient, Scalar, given_id, many, one_of, string


class NewBox(Body):
    game = one_of(("unsolved",))
    name = string(most=LONGEST_NAME, required=False)
    chapters = many(
        many(Scalar(str, int), most=48),
        "Three lists of six card numbers, one for each chapter. The rest of 1 to 48 are the basic cards.",
        most=48,
    )


class BoxQuery(Lenient):
    deck = given_id("Another box, from `createDeck`. By default, the built-in one.", required=False)
