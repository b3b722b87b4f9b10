"""Compares the repeatable figures with the baseline that is committed."""

from math import isnan

from measure import Figures

ALLOWANCE = 0.05
BUS_FIGURES = ("fps mean", "bytes mean", "us mean", "us p99", "us worst", "delay p99")
COMPILER_GROUPS = ("drawing", "planning", "rv32", "memory")


def to_text(figures: Figures, compilers: str) -> str:
    lines = [compilers]
    for key, value in figures.items():
        if key[0] in COMPILER_GROUPS or key[3] in BUS_FIGURES:
            lines.append("\t".join((*key, f"{value:g}")))
    return "\n".join(lines) + "\n"


def from_text(text: str) -> tuple[Figures, str]:
    compilers, *lines = text.splitlines()
    rows = [line.split("\t") for line in lines]
    return {tuple(row[:4]): float(row[4]) for row in rows}, compilers


def complaints(figures: Figures, baseline: Figures, same_compilers: bool) -> list[str]:
    """A line for each figure that is missing, or worse by more than the allowance."""
    lines = []
    for key, old in baseline.items():
        if key[0] in COMPILER_GROUPS and not same_compilers:
            continue
        name = ", ".join(key)
        if key not in figures:
            lines.append(f"{name}: no longer measured")
            continue
        loss = old - figures[key] if key[3].startswith("fps") else figures[key] - old
        if isnan(loss) or loss > ALLOWANCE * old:
            lines.append(f"{name}: was {old:g}, and is now {figures[key]:g}")
    return lines
