"""Unsolved in our own words. U rules restate the rulebook; H rules fill its gaps."""

from tableside.core.guide import Guide, Mode, Rule, Team
from tableside.core.messages import say
from tableside.games.unsolved.rules.case import team_name, teams_in
from tableside.games.unsolved.rules.scoring import POINTS
from tableside.games.unsolved.rules.teams import MOST_PLAYERS

GUIDE = Guide(
    id="unsolved",
    name="Unsolved: Hunt for the Truth",
    part="chapter",
    min_players=1,
    max_players=MOST_PLAYERS,
    default_deck="unsolved",
    modes=(
        Mode("cooperative", say("Together"), say("One team, after as many points as it can get.")),
        Mode(
            "teams",
            say("Two teams"),
            say("Two teams share the pictures and keep their own notes and answers."),
            2,
            2,
            tuple(Team(team, team_name(team, teams_in("teams"))) for team in teams_in("teams")),
        ),
    ),
    how_to_play=(
        say("Build the chapter's deck of 36 pictures, with its starting card on top."),
        say("Each round the lead gives everyone a card. Pass them on until all have seen each one."),
        say("Choose which of them stay face up, and tap that number. The display has 12 slots."),
        say("When the deck is empty, answer five questions and lock your answers."),
        say("Open the envelope and mark: 2 for a right answer, minus 1 for a wrong one."),
    ),
    questions=(
        say("Who is the victim?"),
        say("Who is responsible?"),
        say("By what means?"),
        say("What was the motive?"),
        say("What is the evidence?"),
    ),
    question_topics=(say("Victim"), say("Culprit"), say("Means"), say("Motive"), say("Evidence")),
    evidence_question=5,
    verdict_points=POINTS,
    rules=(
        Rule(
            "U1", say("One to six people play, together or as two teams. A case is three chapters, in order.")
        ),
        Rule("U2", say("A chapter is played with the 30 basic cards and six of its own.")),
        Rule(
            "U3",
            say(
                "The starting card tops a shuffled deck. Later chapters' cards wait unseen in their "
                "envelopes, "
                "and a finished chapter's six come out."
            ),
        ),
        Rule(
            "U4",
            say(
                "A round deals one card a player, and everyone sees them all. Rounds go on until none is "
                "left."
            ),
        ),
        Rule(
            "U5",
            say(
                "Any of a round's cards can be displayed; the others turn face down. The lead settles "
                "disputes."
            ),
        ),
        Rule("U6", say("The display takes 12 cards a chapter, and a displayed card stays.")),
        Rule(
            "U7",
            say(
                "The latest reader of a crime novel leads first. The lead then moves left, or to the "
                "other team."
            ),
        ),
        Rule("U8", say("Take notes whenever you like. A team need not share them.")),
        Rule(
            "U9",
            say(
                "After the last round each team answers five questions. Several answers to one can be right."
            ),
        ),
        Rule(
            "U10",
            say(
                "Answer first, then open the envelope. Right earns 2, wrong costs 1, and no answer is 0. "
                "The team with more points wins."
            ),
        ),
        Rule(
            "H1",
            say(
                "Every answer scores, with no lowest or highest total. “X or Y” is two answers. "
                "The table can void an answer, for 0."
            ),
        ),
        Rule("H2", say("Tied teams share the win. The total for a whole case is unofficial.")),
        Rule(
            "H3",
            say(
                "Teams may differ in size and share one display. Each rotates its own leads in seat order. "
                "The table can name another lead from the team that is due."
            ),
        ),
        Rule("H4", say("The starting card takes a slot like any other, if you display it.")),
        Rule(
            "H5",
            say(
                "Only a team locks or unlocks its answers. The last lock freezes all of them for good, "
                "though verdicts can still be corrected."
            ),
        ),
        Rule(
            "H6",
            say(
                "Players can join or leave between rounds, as long as no team is emptied. "
                "A change of team starts with the next chapter."
            ),
        ),
        Rule("H7", say("Chapters only go up. One that you skip counts as played elsewhere.")),
    ),
)
