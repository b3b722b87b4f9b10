#!/usr/bin/env python3
"""Holds the tree to docs/inside/architecture.md: what each folder may use, and how full it is."""
import graphlib
import os
import re
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

FILES_IN_A_FOLDER = 22

API = ["src/weecade.h"]
BOARD = ["src/weecade_board.h"]
GFX = API + ["src/gfx/"]
DISPLAY = GFX + BOARD + ["src/weecade_display.h", "src/display/"]
RUNTIME = GFX + BOARD + ["src/runtime/"]
CART = RUNTIME + ["src/cart/"]
SHELL_BASE = DISPLAY + RUNTIME + ["src/weecade_system.h", "src/shell/words.h"]
CONTROLS = SHELL_BASE + ["src/shell/controls/"]
HARDWARE = CONTROLS + ["src/shell/hardware/"]
LIBRARY = HARDWARE + CART + ["src/shell/library/"]
SCREENS = LIBRARY + ["src/shell/screens/"]
SHELL = SCREENS + ["src/shell/"]
PUBLIC = ["src/weecade"]
HOST = SHELL + PUBLIC + ["sim/", "host/"]
DESKTOP_BASE = HOST + ["desktop/base/"]
DESKTOP_FILES = DESKTOP_BASE + ["desktop/files/"]
WINDOW = DESKTOP_FILES + ["desktop/window/"]

# The first row whose folder holds a file says which headers that file may include.
MAY_USE: dict[str, list[str]] = {
    "src/weecade.h": [],
    "src/weecade_board.h": [],
    "src/weecade": PUBLIC,
    "src/gfx/": GFX,
    "src/display/": DISPLAY,
    "src/runtime/": RUNTIME,
    "src/cart/": CART,
    "src/shell/controls/": CONTROLS,
    "src/shell/hardware/": HARDWARE,
    "src/shell/library/": LIBRARY,
    "src/shell/screens/": SCREENS,
    "src/shell/": SHELL,
    "src/games/": API + ["src/games/ball/"],
    "src/esp32/": PUBLIC,
    "sim/": BOARD + ["sim/"],
    "host/": HOST,
    "desktop/base/": DESKTOP_BASE,
    "desktop/files/": DESKTOP_FILES,
    "desktop/window/": WINDOW,
    "desktop/watch/": DESKTOP_BASE + ["desktop/run/rescue.h"],
    "desktop/run/": WINDOW + ["desktop/watch/"],
    "desktop/art/": DESKTOP_FILES,
    "desktop/tools/": DESKTOP_FILES,
    "desktop/": HOST + ["desktop/"],
    "web/glue/": HOST,
    "bench/": HOST + ["src/games/", "bench/"],
    "firmware/": PUBLIC,
}

# Code that goes on every chip has only the small, heap-free parts of the C library.
PORTABLE_LIBC = "ctype limits stdarg stdbool stddef stdint stdio stdlib string strings".split()
SEARCHED = ["src", ".", "desktop/include"]
INCLUDE = re.compile(r'^ *# *include +(["<])([^">]+)', re.MULTILINE)
IMPORT = re.compile(r'^(?:import|export|\}) [^;]*?from "(\.[^"]+)"', re.MULTILINE)


def resolve(path: str, name: str, folders: list[str]) -> str | None:
    found = (os.path.normpath(f"{folder}/{name}") for folder in [os.path.dirname(path), *folders])
    return next((place for place in found if os.path.isfile(place)), None)


def headers_of(path: str) -> Iterator[str]:
    text = Path(path).read_text()
    names = [name for mark, name in INCLUDE.findall(text) if mark == '"'] + IMPORT.findall(text)
    return filter(None, (resolve(path, name, SEARCHED) for name in names))


def check_layer(path: str) -> Iterator[str]:
    folder = os.path.dirname(path)
    allowed = next((uses for start, uses in MAY_USE.items() if path.startswith(start)), None)
    for header in headers_of(path) if allowed is not None else []:
        is_beside = os.path.dirname(header) in {folder, f"{folder}/art"} - {"src"}
        if not is_beside and not header.startswith(tuple(allowed or [])):
            yield f"{path} may not use {header}"


def check_portable(path: str) -> Iterator[str]:
    for mark, name in INCLUDE.findall(Path(path).read_text()):
        # Arduino searches a sketch's folder before ours, so a bare name could be the sketch's.
        if mark == '"' and not resolve(path, name, []) and resolve(path, name, ["src"]):
            if not name.startswith("weecade"):
                yield f'{path}: a sketch could shadow "{name}"; give its path from this file'
        is_system = mark == "<" and not path.startswith("src/esp32/")
        is_cart_math = name == "math.h" and path.startswith("src/cart/")
        if is_system and name.removesuffix(".h") not in PORTABLE_LIBC and not is_cart_math:
            yield f"{path}: portable code may not include <{name}>"


def check_circles(paths: list[str]) -> Iterator[str]:
    """A source file and the header of the same name count as one."""
    uses: dict[str, set[str]] = {}
    for path in paths:
        module = os.path.splitext(path)[0]
        others = {os.path.splitext(header)[0] for header in headers_of(path)} - {module}
        uses.setdefault(module, set()).update(others)
    try:
        graphlib.TopologicalSorter(uses).prepare()
    except graphlib.CycleError as error:
        yield "these include each other in a circle: " + ", ".join(error.args[1])


def check_crowds(paths: list[str]) -> Iterator[str]:
    for folder, count in Counter(os.path.dirname(path) for path in paths).items():
        if count > FILES_IN_A_FOLDER:
            yield f"{folder}/ has {count} files side by side; split it"


def problems() -> Iterator[str]:
    listing = ["git", "ls-files", "--cached", "--others", "--exclude-standard"]
    paths = list(filter(os.path.isfile, subprocess.check_output(listing, text=True).splitlines()))
    code = [path for path in paths if path.endswith((".c", ".h", ".cpp", ".ts"))]
    for path in code:
        yield from check_layer(path)
        if path.startswith("src/"):
            yield from check_portable(path)
    yield from check_circles([path for path in code if not path.startswith(("src/games/", "sim/"))])
    yield from check_crowds(paths)


if __name__ == "__main__":
    os.chdir(Path(__file__).parent.parent)
    sys.exit("\n".join(problems()) or 0)
