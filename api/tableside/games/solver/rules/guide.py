"""SOLVER in our own words. S rules restate the rulebook; H rules fill its gaps."""

from tableside.core.guide import Choice, Guide, Mode, ModeDefault, Rule, Setting
from tableside.core.messages import say, say_count
from tableside.games.solver.rules.rounds import MOST_PLAYERS

_EVERY_MODE = ("casual", "competitive", "cooperative")

_SETTINGS = (
    Setting(
        "opening_card_counts",
        "H8",
        say("Opening card"),
        _EVERY_MODE,
        (
            Choice(True, say("Counts"), say("The opening card is the first of the 25.")),
            Choice(False, say("Does not count"), say("The 25 cards follow the opening card.")),
        ),
    ),
    Setting(
        "guess_cost",
        "H9",
        say("Cost of a guess"),
        _EVERY_MODE,
        (
            Choice("no_draw", say("No draw"), say("A guess costs the card that you could have drawn.")),
            Choice("discard", say("Discard"), say("A guess also costs a card from your hand.")),
        ),
    ),
    Setting(
        "points",
        "H14",
        say("Points"),
        ("competitive",),
        (
            Choice(
                "balanced",
                say("Balanced"),
                say(
                    "Solved after N cards, the solver gets 26 − N. The Master gets the lesser of N and 26"
                    " − N."
                ),
            ),
            Choice(
                "equal", say("Equal"), say("Solved after N cards, the solver and the Master each get 26 − N.")
            ),
            Choice("manual", say("Our own"), say("The table enters the points after each round.")),
        ),
    ),
    Setting(
        "laps",
        "H15",
        say("Turns as Master"),
        ("competitive",),
        tuple(
            Choice(
                laps,
                str(laps),
                say_count(
                    "The match ends when everyone has had {count} turn as Master.",
                    "The match ends when everyone has had {count} turns as Master.",
                    laps,
                ),
            )
            for laps in range(1, 6)
        ),
    ),
    Setting(
        "equivalence",
        "H19",
        say("When the app judges a guess"),
        _EVERY_MODE,
        (
            Choice(
                "always",
                say("Always the same"),
                say("A guess wins if it agrees with the rule after any track."),
            ),
            Choice(
                "from_here",
                say("The same from here"),
                say("A guess also wins if it fits the cards so far and no further play could refute it."),
            ),
        ),
    ),
    Setting(
        "aids",
        "H20",
        say("Thinking aids"),
        _EVERY_MODE,
        (
            Choice(
                True,
                say("On"),
                say("Players can try ideas on their phones, and ask the computer Master for hints."),
            ),
            Choice(False, say("Off"), say("The app tries no ideas and gives no hints.")),
        ),
        mode_defaults=(ModeDefault("competitive", False),),
    ),
)

GUIDE = Guide(
    id="solver",
    name="SOLVER",
    part="round",
    min_players=1,
    max_players=MOST_PLAYERS,
    modes=(
        Mode("casual", say("Casual"), say("Play any number of rounds, and count the wins."), 2),
        Mode("competitive", say("Competitive"), say("Take turns as Master, and play for points."), 2, 2),
        Mode("cooperative", say("Cooperative"), say("Everyone wins or loses each round together."), 2),
    ),
    how_to_play=(
        say("The Master thinks of a secret rule. Everyone else is an Investigator and takes 8 cards."),
        say("The Master turns up a card: main track if it fits the rule, error track if not."),
        say("On your turn, play a card and let the Master place it. Then guess, draw or swap."),
        say("A guess is answered with 0, 1 or 2+ matching parts, or with Solver!, which wins."),
        say("After 25 cards, each Investigator has one last guess."),
    ),
    settings=_SETTINGS,
    rules=(
        Rule(
            "S1",
            say("Play Casual, Competitive or Cooperative, with one Master. Investigators hold 8 cards each."),
        ),
        Rule(
            "S2",
            say("The Master makes up a secret rule or uses a suggested one, and need not write it down."),
        ),
        Rule("S3", say("The Master turns up an opening card and places it by the rule, on either track.")),
        Rule(
            "S4",
            say(
                "Turns go clockwise: one card to a track, then one action, which is a guess, a draw or a "
                "swap."
            ),
        ),
        Rule(
            "S5",
            say("Feedback is 0, 1 or 2+ for the parts that match, or Solver!. An equivalent rule counts."),
        ),
        Rule(
            "S6", say("A draw adds a card. A swap renews the whole hand, once a game. A guess costs a card.")
        ),
        Rule("S7", say("A right guess ends the game, and wins it for that Investigator and the Master.")),
        Rule(
            "S8",
            say("The 25th card brings one final guess each. If all miss, the rule is shown and nobody wins."),
        ),
        Rule(
            "S9",
            say(
                "In Competitive the Master rotates, faster solving earns points, and the highest total wins."
            ),
            about_others=True,
        ),
        Rule("H8", say("Cards on both tracks count toward the 25, and no action follows the last.")),
        Rule("H9", say("The card that a guess costs is a setting. Final guesses are free.")),
        Rule("H10", say("Each Investigator has one swap a round, after playing. An empty hand cannot swap.")),
        Rule("H11", say("If you start a turn with no cards, you only draw.")),
        Rule(
            "H12",
            say(
                "The player on the Master's left starts. Final guesses go clockwise, starting after whoever "
                "played the last card, and the first right one wins."
            ),
            about_others=True,
        ),
        Rule(
            "H13",
            say(
                "Pass on a final guess, or when the deck is empty. When all have passed in a row with "
                "empty hands, the final guesses begin."
            ),
        ),
        Rule(
            "H14",
            say(
                "The rulebook gives no points formula, so ours is a setting. An unsolved round earns nothing."
            ),
            about_others=True,
        ),
        Rule(
            "H15",
            say(
                "Competitive ends when everyone has had their turns as Master, and ties share the win. "
                "The other modes count wins. In Cooperative all win or lose together."
            ),
            about_others=True,
        ),
        Rule(
            "H16",
            say(
                "Two to twelve play, or one with the computer as Master. A leaver keeps their points, and a "
                "newcomer waits for the next round. A round is void if the Master or the last Investigator "
                "leaves. The table may give up a round, which ends unsolved."
            ),
            about_others=True,
        ),
        Rule(
            "H17",
            say(
                "A misplaced card or wrong feedback is corrected where it lies, and everyone is told. "
                "Feedback "
                "corrected to Solver! wins at that guess. Taking Solver! away reopens only the latest round."
            ),
            about_others=True,
        ),
        Rule(
            "H18",
            say(
                "Guesses, feedback and hand sizes are public. Only the Master's device or the computer "
                "reveals a "
                "written rule. “Previous card” means the last one on the main track."
            ),
            about_others=True,
        ),
        Rule(
            "H19",
            say("When the app judges, a part is one simple test, and a guess wins if it works the same way."),
        ),
        Rule(
            "H20",
            say(
                "Thinking aids are a setting, and the rulebook has none. An Investigator may privately try "
                "ideas against the cards on the table. The computer Master gives up to three hints, which "
                "everyone sees and the result counts."
            ),
        ),
        Rule(
            "H21",
            say(
                "For someone who plays alone against the computer, the app can deal the cards. A discard "
                "goes under the pile. Undo does not shuffle the pile, and the round shows an undone draw."
            ),
        ),
        Rule(
            "H22",
            say(
                "In a challenge, many tables play one rule with the computer as Master. Solvers rank by "
                "cards, then hints, then guesses, and undone ones count too. A table's first ending is final."
            ),
        ),
    ),
)
