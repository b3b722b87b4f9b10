"""Turns the figures into Markdown tables and a chart."""

from collections.abc import Callable
from statistics import geometric_mean

from measure import GAMES, Figures

Row = dict[str, float]
Rows = dict[tuple[str, ...], Row]

METHODS = {"box": "One box", "tiles": "8x8 tiles", "spans": "Page spans", "rows": "Row runs"}
PLAIN_TARGETS = {"soccer": 1.6, "flappy": 2.2, "breakout": 2.5}


def rows_of(figures: Figures, *groups: str) -> Rows:
    """{(group, subject, variant): {figure: value}}, in the order in which they were measured."""
    rows: Rows = {}
    for key, value in figures.items():
        if key[0] in groups:
            rows.setdefault(key[:3], {})[key[3]] = value
    return rows


def bus_rows(figures: Figures) -> Rows:
    return rows_of(figures, "plain", "other", "home", "fast pace", "100 kHz", "game")


def lead(row: Row) -> float:
    """How many times less bus time we take than the best of the other methods."""
    return min(row[method] for method in METHODS if method in row) / row["us mean"]


def table(header: list[str], rows: list[list[str]], labels: int = 1) -> str:
    """The first `labels` columns are text, and the rest are numbers."""
    widths = [max(3, *map(len, column)) for column in zip(header, *rows)]
    rule = [
        "-" * width if i < labels else "-" * (width - 1) + ":" for i, width in enumerate(widths)
    ]

    def line(cells: list[str]) -> str:
        padded = (
            cell.ljust(width) if i < labels else cell.rjust(width)
            for i, (cell, width) in enumerate(zip(cells, widths))
        )
        return "| " + " | ".join(padded) + " |"

    return "\n".join(map(line, [header, rule, *rows]))


def spread(
    row: Row, name: str, style: str = ",.0f", parts: tuple[str, ...] = ("mean", "p99", "worst")
) -> str:
    return " / ".join(format(row[f"{name} {part}"], style) for part in parts)


def bus_table(figures: Figures) -> str:
    header = [
        "Kind",
        "Scene",
        "Panel",
        "Frames/s",
        "Bytes",
        "Bus us",
        "Delay ms",
        "Whole",
        *METHODS.values(),
        "Limit",
        "Lead",
    ]
    rows = [
        [
            *key,
            f"{row['fps mean']:.1f} / {row['fps worst']:.0f}",
            spread(row, "bytes"),
            spread(row, "us"),
            spread(row, "delay", ".1f", ("mean", "p99")),
            *(
                f"{row[method]:,.0f}" if method in row else "-"
                for method in ("whole", *METHODS, "limit")
            ),
            f"{lead(row):.2f}x",
        ]
        for key, row in bus_rows(figures).items()
    ]
    return table(header, rows, labels=3)


def targets_table(figures: Figures) -> str:
    every = bus_rows(figures).values()
    home = rows_of(figures, "home").values()
    plain = {key[1]: lead(row) for key, row in rows_of(figures, "plain").items()}

    def least(group: str, figure: str) -> float:
        return min(row[figure] for row in rows_of(figures, group).values())

    def at_least(what: str, target: float, value: float, style: str) -> list[str]:
        return [
            what,
            "met" if value >= target else "**missed**",
            "at least " + style.format(target),
            style.format(value),
        ]

    def at_most(what: str, target: float, value: float, style: str) -> list[str]:
        return [
            what,
            "met" if value <= target else "**missed**",
            "at most " + style.format(target),
            style.format(value),
        ]

    return table(
        ["What", "Result", "Target", "Measured"],
        [
            at_least(
                "Frames a second, home boards", 120, round(least("home", "fps mean")), "{:.0f}"
            ),
            at_least("Frames a second, I2C at 100 kHz", 60, least("100 kHz", "fps mean"), "{:.0f}"),
            at_least(
                "Frames in the slowest second, any game on any panel",
                60,
                least("game", "fps worst"),
                "{:.0f}",
            ),
            at_least(
                "Lead on the plain scenes, geometric mean",
                2,
                geometric_mean(plain.values()),
                "{:.2f}x",
            ),
            *(
                at_least(f"Lead on plain {scene}", target, plain[scene], "{:.2f}x")
                for scene, target in PLAIN_TARGETS.items()
            ),
            at_least("Least lead on any scene or game", 1 / 1.02, min(map(lead, every)), "{:.2f}x"),
            at_most(
                "Worst frame against sending it whole",
                1.02,
                max(row["worst against whole"] for row in every),
                "{:.3f}x",
            ),
            at_most(
                "Input delay on the home boards, mean",
                7,
                max(row["delay mean"] for row in home),
                "{:.1f} ms",
            ),
            at_most(
                "Input delay on the home boards, 99th percentile",
                13,
                max(row["delay p99"] for row in home),
                "{:.1f} ms",
            ),
            at_most(
                "RV32 instructions a frame, 99th percentile",
                100_000,
                max(figures["rv32", game, "total", "p99"] for game in GAMES),
                "{:,.0f}",
            ),
            at_most(
                "Bytes of RAM, with the stack",
                48 * 1024,
                figures["memory", "ram", "rv32", "bytes"],
                "{:,.0f}",
            ),
            at_least(
                "Headless speed against real time",
                500,
                least("desktop", "times real time"),
                "{:,.0f}x",
            ),
        ],
        labels=2,
    )


def grid(figures: Figures, group: str, corner: str, cell: Callable[[Row], str]) -> str:
    """A table with a row for each of the group's subjects and a column for each variant."""
    rows = rows_of(figures, group)
    subjects, variants = (list(dict.fromkeys(key[i] for key in rows)) for i in (1, 2))
    return table(
        [corner, *variants],
        [
            [
                subject,
                *(
                    cell(rows[group, subject, variant])
                    if (group, subject, variant) in rows
                    else "-"
                    for variant in variants
                ),
            ]
            for subject in subjects
        ],
    )


def desktop_table(figures: Figures) -> str:
    columns = {
        "ticks a second": ("Headless ticks/s", "{:,.0f}"),
        "gif": ("A minute of GIF", "{:.2f} s"),
        "window": ("Window's share of a core", "{:.0f}%"),
        "start-up": ("Launch to first frame", "{:.0f} ms"),
        "first frame": ("Power-on to first frame, modelled", "{:.0f} ms"),
    }
    return table(
        ["Game", *(title for title, _ in columns.values())],
        [
            [key[1], *(style.format(row[name]) for name, (_, style) in columns.items())]
            for key, row in rows_of(figures, "desktop").items()
        ],
    )


def tables(figures: Figures) -> dict[str, str]:
    """In the order to print them, and by the names of their places in docs/performance.md."""
    return {
        "drawing": grid(
            figures, "drawing", "Instructions a call", lambda row: f"{row['instructions']:,.0f}"
        ),
        "bus": bus_table(figures),
        "rv32": grid(
            figures,
            "rv32",
            "RV32 instructions",
            lambda row: f"{row['mean']:,.0f} / {row['p99']:,.0f}",
        ),
        "planning": grid(
            figures,
            "planning",
            "Noise: instructions a pixel to plan",
            lambda row: f"{row['instructions a pixel']:.0f}",
        ),
        "memory": grid(figures, "memory", "Bytes", lambda row: f"{row['bytes']:,.0f}"),
        "desktop": desktop_table(figures),
        "targets": targets_table(figures),
    }


def chart(figures: Figures) -> str:
    """An SVG with a group of bars for each plain scene, each group to its own scale."""
    shapes = [
        '<text x="16" y="26" font-weight="bold">'
        "Modelled bus time of a frame, in microseconds: shorter is better</text>"
    ]
    y = 36
    for (_, scene, panel), row in rows_of(figures, "plain").items():
        bars = [(title, row[name], "#9aa4b2") for name, title in METHODS.items() if name in row]
        bars += [
            ("weecade", row["us mean"], "#1a7f5a"),
            ("The changed bytes", row["limit"], "#d5dae1"),
        ]
        longest = max(us for _, us, _ in bars)
        y += 24
        shapes.append(
            f'<text x="16" y="{y}" font-weight="bold">{scene.title()} on the '
            f"{panel.upper()}: {lead(row):.2f}x less than the best other method</text>"
        )
        for title, us, colour in bars:
            y += 20
            width = 400 * us / longest
            shapes.append(
                f'<text x="150" y="{y}" text-anchor="end">{title}</text>'
                f'<rect x="158" y="{y - 12}" width="{width:.0f}" height="15" fill="{colour}"/>'
                f'<text x="{164 + width:.0f}" y="{y}">{us:,.0f}</text>'
            )
        y += 8
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="620" height="{y + 10}" '
            'font-family="sans-serif" font-size="13" fill="#1f2328">',
            '<rect width="100%" height="100%" fill="#fff"/>',
            *shapes,
            "</svg>\n",
        ]
    )
