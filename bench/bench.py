#!/usr/bin/env python3
"""The benchmark; docs/inside/performance.md explains it."""

import argparse
import re
import sys
from pathlib import Path

import measure
import report
import targets
from measure import ROOT, Case, Rv32

PAGE = ROOT / "docs/inside/performance.md"
CHART = ROOT / "docs/images/frame-rates.svg"


def write_docs(figures: dict[str, str], chart: str) -> None:
    def fill(place: re.Match[str]) -> str:
        return f"<!-- {place[1]} -->{figures[place[1]]}<!-- end -->"

    PAGE.write_text(re.sub(r"<!-- (\w+) -->.*?<!-- end -->", fill, PAGE.read_text(), flags=re.S))
    CHART.write_text(chart)


def measure_all(given: argparse.Namespace) -> None:
    print("Building and measuring, for several minutes", file=sys.stderr)
    chip = Rv32(given.folder)
    results = chip.results(targets.all_cases())
    (given.folder / "details.md").write_text(report.details(results) + "\n")
    sizes = chip.memory()
    sizes["The page's module"] = measure.page_module(given.folder).stat().st_size
    in_the_page = measure.page_milliseconds(given.folder, targets.page_cases())
    slowest, milliseconds = max(in_the_page.items(), key=lambda item: item[1])
    findings = targets.findings(chip, results)
    print(report.frames(results, {case: str(case) for case in results}), end="\n\n")
    print(report.page(in_the_page), report.memory(sizes), report.verdict(findings), sep="\n\n")
    print(f"\nEach peer's figures are in {given.folder / 'details.md'}")
    if given.write_docs:
        figures = {
            "frames": f"\n{report.frames(results, report.SHOWN)}\n",
            "missed": f"\n{report.targets(findings, met=False)}\n",
            "memory": f"\n{report.memory(sizes)}\n",
            "page": f"{milliseconds / 10:.0f}% of a core ({slowest})",
        }
        write_docs(figures, report.chart(results))


def measure_one(given: argparse.Namespace) -> None:
    interfaces = ["game"] if given.name in measure.games() else ["scene", "loop"]
    seconds = given.seconds or (targets.GAME_SECONDS if interfaces == ["game"] else 2)
    cases = [Case(it, given.name, given.panel, given.rotation, seconds) for it in interfaces]
    print(report.details(Rv32(given.folder).results(cases)))


def check(given: argparse.Namespace) -> None:
    chip = Rv32(given.folder)
    findings = targets.findings(chip, chip.results(targets.gate_cases()))
    print(report.verdict(findings))
    failed = [it for it in findings if not it.meets(targets.HELD_AT.get(it.target, it.limit))]
    if failed:
        sys.exit("\n".join(f"bench: {it.target}: {it.figure:g} for {it.where}" for it in failed))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--folder", type=Path, default=ROOT / "build/bench", help="to build in")
    actions = parser.add_subparsers(required=True, metavar="ACTION")

    everything = actions.add_parser("all", help="print every figure")
    everything.add_argument("--write-docs", action="store_true", help=f"and renew {PAGE.name}")
    everything.set_defaults(action=measure_all)

    one = actions.add_parser("one", help="print one game's or scene's figures, and each peer's")
    one.add_argument("name", choices=measure.games() + targets.SCENES)
    one.add_argument("panel")
    one.add_argument("rotation", type=int, nargs="?", default=0)
    one.add_argument("--seconds", type=int)
    one.set_defaults(action=measure_one)

    actions.add_parser("check", help="fail if a target is missed").set_defaults(action=check)

    given = parser.parse_args()
    try:
        given.action(given)
    except OSError as problem:
        sys.exit(f"bench: {problem}")


if __name__ == "__main__":
    main()
