"""Times exact comparison against sampling, on 52 cards: python -m tests.benchmarks.referee

The sampler lays 100 walks of 40 cards by the secret, and tries both rules on the whole deck at
each step. It gets the rules as plain Python functions, and the referee gets them already read.
"""

from itertools import combinations
from random import Random
from statistics import median
from time import process_time

from tableside.core.errors import Malformed
from tableside.games.solver.referee import compare, read_rule
from tableside.games.solver.rules.decks import STANDARD_52
from tests.benchmarks import report
from tests.games.solver.referee.core_wordings import CASES
from tests.games.solver.referee.grading import CARDS

WALKS, LENGTH = 100, 40
DECK = list(CARDS.values())


def timed(work, *arguments):
    start = process_time()
    result = work(*arguments)
    return 1000 * (process_time() - start), result


def is_read(text):
    """False for a text that the reader only offers meanings for."""
    try:
        read_rule(STANDARD_52, text)
    except Malformed:
        return False
    return True


def sample(secret, guess, stop_early):
    """Whether the rules agreed on every card."""
    random = Random(0)
    agreed = True
    for _ in range(WALKS):
        track = random.sample(DECK, max(secret.back, guess.back))
        while len(track) < LENGTH:
            fits = [card for card in DECK if secret.meaning(card, track)]
            agreed &= fits == [card for card in DECK if guess.meaning(card, track)]
            if stop_early and not agreed:
                return False
            if not fits:
                break
            track.append(random.choice(fits))
    return agreed


def row(title, pairs):
    """Median milliseconds: exact, sampling, and sampling that stops at the first difference."""
    exact = median(
        timed(compare, read_rule(STANDARD_52, one), read_rule(STANDARD_52, other))[0]
        for _, one, _, other in pairs
    )
    sampled, stopping = (
        median(timed(sample, secret, guess, stop_early)[0] for secret, _, guess, _ in pairs)
        for stop_early in (False, True)
    )
    return f"{len(pairs)} pairs of {title}", exact, sampled, stopping


def hard_row(secret, guess):
    start = process_time()
    try:
        answer = compare(read_rule(STANDARD_52, secret), read_rule(STANDARD_52, guess)).feedback
    except Malformed as error:
        answer = error.code
    return f"Comparing “{secret}” with “{guess}” (`{answer}`)", f"{1000 * (process_time() - start):.0f}"


def main():
    report.show_machine()
    read_rule(STANDARD_52, "red")
    reading = [timed(is_read, text)[0] for case in CASES for text in case.wordings]
    # A test that never holds keeps the referee from settling these without a search.
    padded = "({}) or ((red) and (black))".format
    plain = [(case, text) for case in CASES for text in case.wordings[:1] if is_read(text)]
    rows = [
        row(
            "different rules", [one + other for one, other in Random(0).sample([*combinations(plain, 2)], 30)]
        ),
        row("equivalent rules", [(*one, one[0], padded(one[1])) for one in plain if is_read(padded(one[1]))]),
    ]
    report.show_table(
        ("Median of", "Exact, ms", "Sampling, ms", "Sampling that stops at the first difference, ms"),
        [(title, *(f"{ms:.2f}" for ms in figures)) for title, *figures in rows],
    )
    report.show_table(
        ("Other work", "ms"),
        [
            ("Reading a new text, median", f"{median(reading):.1f}"),
            ("Reading a new text, slowest", f"{max(reading):.0f}"),
            hard_row("any card", "(different suit from 3 cards back) or (different rank from 3 cards back)"),
            hard_row(
                "at most 2 cards of each rank", "at most 2 cards of each rank, and the position is at most 23"
            ),
        ],
    )
    report.show_targets(
        report.at_least(f"Sampling ÷ exact: {title}", sampled / exact, 20)
        for title, exact, sampled, _ in rows
    )


if __name__ == "__main__":
    main()
