"""Builds and runs the benchmark's programs."""

import os
import re
import subprocess
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent

Figures = dict[str, float]


class Case(NamedTuple):
    """The arguments of bench/rv32/play.h."""

    interface: str
    name: str
    panel: str
    rotation: int = 0
    seconds: int = 2

    def __str__(self) -> str:
        turned = f" at {self.rotation}" if self.rotation else ""
        loop = ", in its own loop" if self.interface == "loop" else ""
        return f"{self.name} on {self.panel}{turned}{loop}"


@dataclass
class Result:
    ours: Figures
    peers: dict[str, Figures]

    def best(self, figure: str) -> float:
        """The best that any peer does by this figure."""
        return (max if figure == "fps" else min)(peer[figure] for peer in self.peers.values())


Results = dict[Case, Result]


def run(*command: object) -> str:
    words = [str(word) for word in command]
    done = subprocess.run(
        words, text=True, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, check=False
    )
    if done.returncode != 0:
        raise OSError(f"{' '.join(words)} failed:\n{done.stdout[-2000:]}")
    return done.stdout


def build(source: Path, folder: Path, options: list[str], *targets: str) -> None:
    run("cmake", "-S", source, "-B", folder, "--log-level=WARNING", *options)
    run("cmake", "--build", folder, "-j", os.cpu_count(), "--target", *targets)


class Rv32:
    """The programs of bench/rv32, under QEMU."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder / "rv32"
        programs = ("bench_ours", "bench_peers", "bench_calls")
        build(ROOT / "tests/cross/target", self.folder, ["-DCPU=rv32"], *programs)

    def figures(self, program: str, *arguments: object) -> dict[str, Figures]:
        passed = "".join(f",arg={argument}" for argument in arguments)
        output = run(
            *"timeout 600 qemu-system-riscv32 -M virt -bios none -display none".split(),
            *"-serial none -monitor none -nic none -chardev stdio,id=out".split(),
            *(("-icount", "shift=0") if program != "peers" else ()),
            *("-semihosting-config", f"enable=on,chardev=out{passed}"),
            *("-kernel", self.folder / f"bench/bench_{program}"),
        )
        found: dict[str, Figures] = {}
        for who, figure, value in (line.split("\t") for line in output.splitlines()):
            found.setdefault(who, {})[figure] = float(value)
        return found

    def result(self, case: Case, peers_bus: str | None) -> Result:
        ours = self.figures("ours", *case)["weecade"]
        peers = self.figures("peers", *case, ours["game us"], peers_bus) if peers_bus else {}
        return Result(ours, peers)

    def results(self, cases: Iterable[Case], peers_bus: str | None = "their-bus") -> Results:
        listed = list(dict.fromkeys(cases))
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            return dict(zip(listed, pool.map(lambda case: self.result(case, peers_bus), listed)))

    def drawing(self) -> Figures:
        return self.figures("calls")["drawing"]

    def memory(self) -> Figures:
        output = run(ROOT / "tests/cross/cross.sh", "measure", "rv32", self.folder)
        return {name: float(n) for name, n in re.findall(r"^bytes\t(.*)\t(\d+)$", output, re.M)}


def games() -> list[str]:
    header = (ROOT / "src/weecade_system.h").read_text().replace("\\\n", "")
    return re.findall(r"&wee_(\w+)", re.findall(r"define WEE_BUILTIN_GAMES(.*)", header)[0])


def page_module(folder: Path, *sources: str) -> Path:
    listed = ";".join(str(ROOT / "bench" / source) for source in sources)
    options = ["-DCMAKE_C_COMPILER=clang", f"-DWEECADE_GAME_SOURCES={listed}"]
    build(ROOT / "web", folder / "page", options, "module")
    return folder / "page/weecade.wasm"


def page_milliseconds(folder: Path, cases: Iterable[Case]) -> dict[Case, float]:
    """Processor time for a second of each case, in the page's module under Node."""
    module = page_module(folder, "page.c", "scene_list.c", "scenes.c", "scenes_other.c")
    script = ROOT / "bench/page.mjs"
    return {case: float(run("node", script, module, case.name, case.panel)) for case in cases}
