"""The slowest that the rule reader is on hostile texts, beside an ordinary one, and the memory it takes."""

import os
import time
from collections import Counter
from dataclasses import replace
from itertools import islice

import click
import psutil

from tableside.core.errors import Malformed
from tableside.games.solver.referee import read_rule
from tableside.games.solver.rules.decks import STANDARD_52
from tests.benchmarks import report
from tests.games.solver.referee.hostile_texts import KNOWN, hostile_texts

ORDINARY = "My secret rule is that hearts are welcome, and so are kings."


def timed(deck, text):
    """Seconds of CPU, and the outcome."""
    start, outcome = time.process_time(), "read"
    try:
        read_rule(deck, text)
    except Malformed as refusal:
        outcome = refusal.code
    return time.process_time() - start, outcome, text


@click.command()
@click.option("--texts", default=500)
@click.option("--seed", default=0)
@click.option("--copies", default=1, help="Of each playing card. A larger deck is slower to reason about.")
def main(texts, seed, copies):
    report.show_machine()
    ordinary = min(timed(STANDARD_52, ORDINARY)[0] for _ in range(3))
    process = psutil.Process(os.getpid())
    before = report.megabytes(process)
    deck = replace(STANDARD_52, cards=STANDARD_52.cards * copies)
    results = sorted(
        (timed(deck, text) for text in [*KNOWN, *islice(hostile_texts(seed), texts)]), reverse=True
    )
    rows = [
        (f"{took:.2f}", f"{took / ordinary:.0f}", code, f"`{text[:70]}`") for took, code, text in results[:8]
    ]
    report.show_table(("CPU seconds", "Times an ordinary text", "Outcome", "Text"), rows)
    print(dict(Counter(code for _, code, _ in results)))
    print(f"Memory: {before:.0f} MB before, {report.peak_megabytes(process):.0f} MB at the peak.")


if __name__ == "__main__":
    main()
