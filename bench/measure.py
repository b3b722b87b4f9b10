"""Builds and runs the benchmark's programs."""

import json
import os
import re
import resource
import subprocess
import tempfile
from pathlib import Path
from typing import Any

# Each key is (group, subject, variant, figure).
Figures = dict[tuple[str, ...], float]

ROOT = Path(__file__).resolve().parent.parent
GAMES = ("breakout", "arcade", "flappy", "soccer")
TICK_HZ = 120


def run(*command: object, **options: Any) -> str:
    words = [str(word) for word in command]
    return str(subprocess.check_output(words, text=True, **options))


def fields(*command: object) -> list[list[str]]:
    return [line.split("\t") for line in run(*command).splitlines()]


def build(folder: Path, *targets: str) -> None:
    run("cmake", "-S", ROOT, "-B", folder, "--log-level=WARNING")
    run("cmake", "--build", folder, "-j", os.cpu_count(), "--target", *targets)


def compilers() -> str:
    """Instruction counts and sizes can be compared only between builds by the same compilers."""
    return ", ".join(
        run(cc, "-dumpmachine").strip() + " " + run(cc, "-dumpversion").strip()
        for cc in ("cc", "riscv64-unknown-elf-gcc")
    )


def bus(folder: Path) -> Figures:
    lines = fields(folder / "bench/bench_bus", folder / "bench")
    return {tuple(line[:4]): float(line[4]) for line in lines}


def drawing(folder: Path) -> Figures:
    lines = fields(ROOT / "bench/drawing.sh", folder / "bench/bench_drawing")
    return {(*line[:3], "instructions"): float(line[3]) for line in lines}


def planning(folder: Path) -> Figures:
    figures: Figures = {}
    counts = folder / "bench/planning.callgrind"
    options = ("--toggle-collect=wee_plan_make", f"--callgrind-out-file={counts}")
    callgrind = ("valgrind", "--quiet", "--tool=callgrind", *options)
    for percent in (3, 30, 94):
        for width, height in ((80, 160), (128, 160), (135, 240)):
            run(*callgrind, folder / "bench/bench_planning", width, height, percent)
            total = int(re.findall(r"^totals: (\d+)", counts.read_text(), re.M)[0])
            key = ("planning", f"{percent}%", f"{width}x{height}", "instructions a pixel")
            figures[key] = round(total / (width * height), 1)
    return figures


def rv32(folder: Path) -> Figures:
    figures: Figures = {}
    for kind, *rest in fields(
        ROOT / "tests/cross/cross.sh", "measure", "rv32", folder / "cross-rv32"
    ):
        if kind == "bytes":
            figures["memory", rest[0], "rv32", "bytes"] = float(rest[1])
        else:
            game, part, mean, p99 = rest
            figures["rv32", game, part, "mean"] = float(mean)
            figures["rv32", game, part, "p99"] = float(p99)
    return figures


def repeatable(folder: Path) -> Figures:
    build(folder, "bench_bus", "bench_drawing", "bench_planning")
    return {**bus(folder), **drawing(folder), **planning(folder), **rv32(folder)}


def cpu_seconds(*command: object, **options: Any) -> tuple[float, str]:
    """Runs the command, and returns its CPU time and its output."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    output = run(*command, **options)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, output


def desktop(folder: Path) -> Figures:
    build(folder, "weecade")
    no_devices = {**os.environ, "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    figures: Figures = {}
    with tempfile.TemporaryDirectory() as scratch:
        for game in GAMES:

            def play(seconds: int, *options: str) -> tuple[float, str]:
                command = (folder / "weecade", "run", game, "--autoplay", "--seed", 1)
                limits = ("--save", f"{scratch}/save", "--ticks", max(1, seconds * TICK_HZ))
                return cpu_seconds(
                    *command, *limits, *options, env=no_devices, stderr=subprocess.DEVNULL
                )

            start_up, stats = play(0, "--headless", "--stats")
            ticks_a_second = 60 * TICK_HZ / min(play(60, "--headless")[0] for _ in range(3))
            for figure, value in {
                "ticks a second": ticks_a_second,
                "times real time": ticks_a_second / TICK_HZ,
                "gif": play(60, "--headless", "--gif", f"{scratch}/minute.gif")[0],
                "window": 100 * play(3)[0] / 3,
                "start-up": 1000 * start_up,
                "first frame": json.loads(stats)["time_us"] / 1000,
            }.items():
                figures["desktop", game, "", figure] = value
    return figures
