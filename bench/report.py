"""Turns the figures into Markdown tables and a chart."""

from measure import Case, Figures, Results
from targets import GAME_SECONDS, Finding

# The rows of docs/inside/performance.md, and the bars of its chart.
SHOWN = {
    Case("game", "breakout", "st7735", 0, GAME_SECONDS): 'Breakout, 1.8" TFT',
    Case("game", "flappy", "ssd1306", 0, GAME_SECONDS): "Flappy, OLED",
    Case("game", "burrow", "ssd1306", 0, GAME_SECONDS): "Burrow, OLED",
    Case("scene", "scroll-x", "ili9341", 90): 'Scrolling sideways, 2.8" TFT',
    Case("scene", "scroll-y", "st7789-240x240"): 'Scrolling up, 1.3" TFT',
    Case("scene", "scroll-y", "st7735"): 'Scrolling up, 1.8" TFT',
    Case("scene", "scroll-xy", "ili9341", 90): 'Scrolling diagonally, 2.8" TFT',
    Case("scene", "parallax", "ili9341", 90): 'Parallax, 2.8" TFT',
    Case("scene", "particles", "ssd1306"): "200 particles, OLED",
    Case("scene", "rotate", "ili9341", 90): 'A rotating field, 2.8" TFT',
}


def table(heading: list[str], rows: list[list[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in [heading, ["---"] * len(heading), *rows])


def number(value: float) -> str:
    return f"{value:,.0f}" if value >= 1000 else f"{value:.4g}" if value >= 100 else f"{value:.3g}"


def frames(results: Results, titles: dict[Case, str]) -> str:
    rows = []
    for case, title in titles.items():
        result = results[case]
        rows.append(
            [
                title,
                f"{result.ours['fps']:.0f}",
                f"{result.best('fps'):.0f}",
                f"{result.ours['delay ms']:.1f}",
                f"{result.best('delay ms'):.1f}",
            ]
        )
    return table(["Scene and screen", "Frames a second", "Others", "Delay, ms", "Others"], rows)


def details(results: Results) -> str:
    """Every figure of weecade and of each peer."""
    columns = list(next(iter(results.values())).ours)
    rows = [
        [str(case), who, *(number(it[name]) if name in it else "" for name in columns)]
        for case, result in results.items()
        for who, it in {"weecade": result.ours, **result.peers}.items()
    ]
    return table(["Case", "Who", *columns], rows)


def targets(findings: list[Finding], met: bool) -> str:
    """Those that are met, or those that are missed."""
    rows = [
        [
            it.target,
            f"{'at least' if it.is_floor else 'at most'} {number(it.limit)}",
            number(it.figure),
            it.where,
        ]
        for it in findings
        if it.meets(it.limit) == met
    ]
    return table(["What", "Target", "Worst", "Where"], rows)


def verdict(findings: list[Finding]) -> str:
    return f"Met:\n\n{targets(findings, met=True)}\n\nMissed:\n\n{targets(findings, met=False)}"


def memory(sizes: Figures) -> str:
    return table(["What", "KB"], [[name, f"{size / 1024:.1f}"] for name, size in sizes.items()])


def page(milliseconds: dict[Case, float]) -> str:
    rows = [[str(case), f"{ms / 10:.1f}%"] for case, ms in milliseconds.items()]
    return table(["In the page's module", "Share of a core"], rows)


def chart(results: Results) -> str:
    shapes = [
        '<text x="16" y="26" font-weight="bold">Frames a second, modelled: '
        '<tspan fill="#1a7f5a">weecade</tspan> and <tspan fill="#6b7686">the best method '
        "of other libraries</tspan></text>"
    ]
    y = 44
    for case, title in SHOWN.items():
        shapes.append(f'<text x="216" y="{y + 18}" text-anchor="end">{title}</text>')
        result = results[case]
        for fps, colour in (result.ours["fps"], "#1a7f5a"), (result.best("fps"), "#9aa4b2"):
            shapes.append(
                f'<rect x="224" y="{y}" width="{3 * fps:.0f}" height="13" fill="{colour}"/>'
                f'<text x="{229 + 3 * fps:.0f}" y="{y + 11}" font-size="11">{fps:.0f}</text>'
            )
            y += 14
        y += 8
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="620" height="{y + 6}" '
            'font-family="sans-serif" font-size="13" fill="#1f2328">',
            '<rect width="100%" height="100%" fill="#fff"/>',
            *shapes,
            "</svg>\n",
        ]
    )
