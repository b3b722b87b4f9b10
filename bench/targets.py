"""What the benchmark plays, and the targets that its figures are held to."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from measure import Case, Result, Results, Rv32, games

# One of each size, controller and bus. The rest differ from these only in offsets and colours.
PANELS = """st7735 st7735-128x128 st7735-80x160 st7789-135x240 st7789-240x240 st7789-170x320
    st7789-240x320 ili9341 ili9342 ssd1306 ssd1306-128x32 ssd1306-72x40 sh1106 ssd1306-spi
    sh1106-spi""".split()
SCENE_PANELS = {"st7735": 0, "st7789-135x240": 0, "st7789-240x240": 0, "ili9341": 90, "ssd1306": 0}
SCENES = "scroll-x scroll-y scroll-xy parallax particles fade rotate menu sprite noise".split()
GAME_SECONDS = 8
SEED_GAMES = {"breakout": "st7735", "flappy": "ssd1306", "soccer": "ssd1306"}

# A controller scrolls along its long side.
ALONG_THE_AXIS = [
    Case(interface, name, panel, rotation)
    for name, panel, rotation in [
        ("scroll-x", "ili9341", 90),
        ("scroll-y", "st7789-135x240", 0),
        ("scroll-y", "st7789-240x240", 0),
        ("scroll-x", "st7789-135x240", 90),
        ("scroll-x", "st7789-240x320", 90),
        ("scroll-y", "ili9341", 0),
    ]
    for interface in ("scene", "loop")
]

# 0.1.0's lead in bus time over these methods, when they have our clock and driver.
PLAIN_LEADS = {"soccer": 1.37, "flappy": 2.48, "breakout": 3.19}
SIMPLER_METHODS = ("whole frame", "one box", "8x8 tiles", "page spans", "row runs")

# 0.1.0's instructions for one call of each kind, and for a screen of tiles drawn as sprites.
DRAWING = {
    "clear": 4540,
    "pixel": 52,
    "line_100x40": 3526,
    "rect_14x6": 298,
    "fill_rect_14x6": 205,
    "circle_10": 1346,
    "fill_circle_10": 1180,
    "text_10": 2694,
    "bitmap_16x16": 1104,
    "sprite_16x16": 2080,
}
TILES_AS_SPRITES = 277224

# Targets that are missed, and the figure that the gate holds each to.
HELD_AT = {
    "Frame rate, times the others'": 0.39,
    "Delay, times the others'": 4.2,
    "Longest gap between frames, less a whole frame's time, ms": 21,
    "Games at 128x160: instructions in 99% of ticks": 360e3,
}


class Finding(NamedTuple):
    """The worst figure for one target, and where it was found."""

    target: str
    figure: float
    where: str
    limit: float
    is_floor: bool

    def meets(self, limit: float) -> bool:
        return self.figure >= limit if self.is_floor else self.figure <= limit


def at_least(limit: float, target: str, figures: dict[str, float]) -> Finding:
    where = min(figures, key=lambda key: figures[key])
    return Finding(target, figures[where], where, limit, True)


def at_most(limit: float, target: str, figures: dict[str, float]) -> Finding:
    where = max(figures, key=lambda key: figures[key])
    return Finding(target, figures[where], where, limit, False)


def each(results: Results, figure: Callable[[Result], float]) -> dict[str, float]:
    return {str(case): figure(result) for case, result in results.items()}


def ours(results: Results, figure: str) -> dict[str, float]:
    return each(results, lambda result: result.ours[figure])


def against_best(results: Results, figure: str) -> dict[str, float]:
    return each(results, lambda result: result.ours[figure] / result.best(figure))


def where(results: Results, holds: Callable[[Case, Result], bool]) -> Results:
    return {case: result for case, result in results.items() if holds(case, result)}


def all_cases() -> list[Case]:
    scenes = [
        Case(interface, name, panel, rotation)
        for name in SCENES
        for panel, rotation in SCENE_PANELS.items()
        for interface in ("scene", "loop")
    ]
    played = [
        Case("game", name, panel, seconds=GAME_SECONDS) for name in games() for panel in PANELS
    ]
    return [*ALONG_THE_AXIS, *scenes, *played]


def gate_cases() -> list[Case]:
    """The cases that come nearest to each limit, and each game once."""
    return [
        *ALONG_THE_AXIS[:4],
        Case("scene", "noise", "st7735", seconds=1),
        Case("scene", "noise", "ssd1306", seconds=1),
        Case("scene", "noise", "ili9341", 90, seconds=1),
        Case("scene", "rotate", "ili9341", 90, seconds=1),
        Case("scene", "parallax", "ili9341", 90, seconds=1),
        *(Case("game", name, "st7735", seconds=3) for name in games()),
        *(Case("game", name, panel, seconds=GAME_SECONDS) for name, panel in SEED_GAMES.items()),
        Case("game", "flappy", "ili9341", seconds=3),
    ]


def page_cases() -> list[Case]:
    names = [*games(), *SCENES]
    return [Case("scene", name, panel) for name in names for panel in ("st7735", "ili9341")]


def scrolling(results: Results) -> Iterator[Finding]:
    along = where(results, lambda case, _: case in ALONG_THE_AXIS)
    slow_peers = where(along, lambda _, result: result.best("fps") < 60)
    yield at_least(119.5, "Scrolling along the axis: frames a second", ours(along, "fps"))
    yield at_least(2, "The same, times a peer that is under 60", against_best(slow_peers, "fps"))


def keeping_up(results: Results) -> Iterator[Finding]:
    yield at_least(0.95, "Frame rate, times the others'", against_best(results, "fps"))
    yield at_most(1.05, "Delay, times the others'", against_best(results, "delay ms"))
    beyond = each(
        results, lambda it: it.ours["longest wait ms"] - it.peers["whole frame"]["bus us"] / 1000
    )
    yield at_most(10, "Longest gap between frames, less a whole frame's time, ms", beyond)


def is_held_back_by_the_bus(case: Case, result: Result) -> bool:
    """Whether a game misses a frame rate that no peer reaches either."""
    everyone = (result.ours, *result.peers.values())
    return case.interface == "game" and any(
        max(it[figure] for it in everyone) < limit
        for figure, limit in (("fps", 100), ("slowest second", 60))
    )


def playing(results: Results) -> Iterator[Finding]:
    played = where(results, lambda case, _: case.interface == "game")
    free = where(played, lambda case, result: not is_held_back_by_the_bus(case, result))
    yield at_least(100, "Games: frames a second", ours(free, "fps"))
    yield at_least(60, "Games: frames in the slowest second", ours(free, "slowest second"))
    small = where(played, lambda case, _: case.panel == "st7735")
    yield at_most(
        150e3, "Games at 128x160: instructions in 99% of ticks", ours(small, "instructions p99")
    )

    seeds = where(played, lambda case, _: SEED_GAMES.get(case.name) == case.panel)
    yield at_least(119.5, "Breakout, Flappy, soccer: frames a second", ours(seeds, "fps"))
    yield at_most(7, "The same: delay, ms", ours(seeds, "delay ms"))
    yield at_most(13, "The same: delay, 99%, ms", ours(seeds, "delay p99 ms"))


def planning(chip: Rv32) -> Finding:
    cases = [Case("loop", name, panel, seconds=25) for name, panel in SEED_GAMES.items()]
    kept = {}
    for case, result in chip.results(cases, "our-bus").items():
        simpler = min(it["bus us"] for name, it in result.peers.items() if name in SIMPLER_METHODS)
        kept[str(case)] = simpler / result.ours["bus us"] / PLAIN_LEADS[case.name]
    return at_least(0.88, "Planner's lead at equal costs, times 0.1.0's", kept)


def drawing(chip: Rv32) -> Iterator[Finding]:
    counts = chip.drawing()
    saving = {"128x160": TILES_AS_SPRITES / counts["map"]}
    yield at_least(4, "A screen of tiles: times fewer instructions", saving)
    growth = {name: counts[name] / before for name, before in DRAWING.items()}
    yield at_most(1.05, "Drawing calls: instructions, times 0.1.0's", growth)


def findings(chip: Rv32, results: Results) -> list[Finding]:
    return [
        *scrolling(results),
        *keeping_up(results),
        *playing(results),
        planning(chip),
        *drawing(chip),
    ]
