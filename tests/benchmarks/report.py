"""Figures, and the Markdown tables that show them."""

import math
import os
import platform
from pathlib import Path

import psutil


def percentile(values, share):
    return sorted(values)[math.ceil(share * len(values)) - 1]


def megabytes(process):
    """Resident memory now."""
    return psutil.Process(process.pid).memory_info().rss / 1e6


def peak_megabytes(process):
    """The most that was ever resident, as Linux records it."""
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) * 1024 / 1e6


def cpu_seconds(process):
    return sum(psutil.Process(process.pid).cpu_times()[:2])


def show_machine():
    print(
        f"{os.cpu_count()} cores, {platform.system()} {platform.machine()}, "
        f"Python {platform.python_version()}, load average {os.getloadavg()[0]:.1f} at the start.\n"
    )


def show_table(heading, rows):
    for row in (heading, ["---"] * len(heading), *rows):
        print(f"| {' | '.join(map(str, row))} |")
    print(flush=True)


def figure(what, value):
    """A measure that has no target, since it depends on the machine."""
    return what, value, "", ""


def at_most(what, figure, limit):
    return what, f"{figure:.2f}", f"at most {limit}", "yes" if figure <= limit else "**no**"


def at_least(what, figure, limit):
    return what, f"{figure:.2f}", f"at least {limit}", "yes" if figure >= limit else "**no**"


def show_targets(rows):
    show_table(("Measure", "Figure", "Target", "Holds"), rows)
