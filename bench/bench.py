"""The benchmark. `report` prints the figures and writes them into the docs, `check` fails if one
has got worse than the baseline, and `renew` makes today's figures the baseline."""

import argparse
import re
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

import gate
import measure
import report
from measure import Figures

BASELINE = measure.ROOT / "bench/baseline.tsv"
PAGE = measure.ROOT / "docs/performance.md"
CHART = measure.ROOT / "docs/images/bus-time.svg"


def write_report(figures: Figures, folder: Path) -> None:
    figures = {**figures, **measure.desktop(folder)}
    tables = report.tables(figures)
    PAGE.write_text(
        re.sub(
            r"<!-- (\w+) -->.*?<!-- end -->",
            lambda place: f"<!-- {place[1]} -->\n{tables[place[1]]}\n<!-- end -->",
            PAGE.read_text(),
            flags=re.S,
        )
    )
    CHART.write_text(report.chart(figures))
    print(*tables.values(), sep="\n\n")
    print(f"\ndocs/performance.md explains these. The traces are in {folder}/bench.")


def check(figures: Figures, _folder: Path) -> None:
    baseline, compilers = gate.from_text(BASELINE.read_text())
    same_compilers = compilers == measure.compilers()
    if not same_compilers:
        print(f"Instructions and sizes are not compared, as the baseline's are from {compilers}.")
    complaints = gate.complaints(figures, baseline, same_compilers)
    if complaints:
        sys.exit("\n".join([*complaints, "If that is intended, run `make bench-baseline`."]))
    print(f"No figure is more than {gate.ALLOWANCE:.0%} worse than the baseline.")


def renew(figures: Figures, _folder: Path) -> None:
    BASELINE.write_text(gate.to_text(figures, measure.compilers()))


def main() -> None:
    actions: dict[str, Callable[[Figures, Path], None]] = {
        "report": write_report,
        "check": check,
        "renew": renew,
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=actions)
    parser.add_argument("folder", type=Path, help="for a release build")
    given = parser.parse_args()
    print("Building and measuring, for about a minute", file=sys.stderr)
    try:
        actions[given.action](measure.repeatable(given.folder), given.folder)
    except (OSError, subprocess.CalledProcessError) as problem:
        sys.exit(f"bench: {problem}")


if __name__ == "__main__":
    main()
