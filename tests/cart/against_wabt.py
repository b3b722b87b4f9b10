#!/usr/bin/env python3
"""against_wabt.py RUN_MODULE [PROGRAMS [FIRST_SEED]]

Random programs must give the results and traps that wabt's interpreter gives. With a byte changed,
they must be valid just when wabt says so.
"""
import random
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from programs import EXPORTS, Program

# wabt's words for each wee_trap.
TRAPS = {
    "unreachable executed": 1,
    "out of bounds memory access": 2,
    "integer divide by zero": 3,
    "integer overflow": 4,
    "invalid conversion to integer": 4,
    "undefined table index": 5,
    "uninitialized table element": 5,
    "indirect call signature mismatch": 5,
}
ARENA_WORDS = 20000
MUTANTS = 10


class Machine:
    def __init__(self, program: str) -> None:
        self.process = subprocess.Popen(
            [program], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )

    def ask(self, line: str) -> str:
        assert self.process.stdin and self.process.stdout
        print(line, file=self.process.stdin, flush=True)
        answer = self.process.stdout.readline().strip()
        assert answer, f"it crashed on: {line}"
        return answer

    def load_tightly(self, module: Path) -> None:
        """With so small a cache, most calls and returns empty it."""
        sizes = range(200, ARENA_WORDS, 200)
        assert any(self.ask(f"load {words} {module}") == "loaded" for words in sizes)

    def results(self) -> list[str]:
        return [self.ask(f"call x{f'e{n}'.encode().hex()}") for n in range(EXPORTS)]


def as_ours(line: str) -> str:
    outcome = line.split(" => ")[1]
    if outcome.startswith("i64:"):
        high, low = divmod(int(outcome[4:]), 2**32)
        return f"result {low:x} {high:x}"
    return next(f"trap {number}" for words, number in TRAPS.items() if words in outcome)


def compare_results(machine: Machine, module: Path, seed: int) -> list[str]:
    printed = subprocess.check_output(["wasm-interp", "--run-all-exports", module], text=True)
    expected = list(map(as_ours, printed.splitlines()))
    assert machine.ask(f"load {ARENA_WORDS} {module}") == "loaded", f"seed {seed}"
    assert machine.results() == expected, f"seed {seed}"
    machine.load_tightly(module)
    assert machine.results() == expected, f"seed {seed}, with a small cache"
    return [outcome if outcome.startswith("trap") else "result" for outcome in expected]


def compare_validity(machine: Machine, module: Path, seed: int) -> str:
    chance = random.Random(seed)
    changed = bytearray(module.read_bytes())
    # Past the sections whose faults only show when a module is instantiated.
    changed[chance.randrange(len(changed) // 4, len(changed) - 80)] = chance.randrange(0xC5)
    mutant = module.with_suffix(".mutant")
    mutant.write_bytes(changed)
    features = ["--disable-multi-value", "--disable-simd"]
    is_valid = not subprocess.run(
        ["wasm-validate", *features, mutant], capture_output=True
    ).returncode
    answer = machine.ask(f"load {ARENA_WORDS} {mutant}")
    assert (answer == "loaded") == is_valid or " uses " in answer, f"mutant {seed}: {answer}"
    return "valid" if is_valid else "invalid"


def main(program: str, count: str = "40", first_seed: str = "0") -> None:
    machine = Machine(program)
    seen: Counter[str] = Counter()
    with tempfile.TemporaryDirectory() as folder:
        module = Path(folder, "program.wasm")
        for seed in range(int(first_seed), int(first_seed) + int(count)):
            text = Program(seed).text()
            subprocess.run(["wat2wasm", "-", "-o", module], input=text, text=True, check=True)
            seen.update(compare_results(machine, module, seed))
            seen.update(
                compare_validity(machine, module, seed * MUTANTS + n) for n in range(MUTANTS)
            )
    print(dict(sorted(seen.items())))
    assert len(seen) == len(set(TRAPS.values())) + 3, "some kind of outcome never came"


if __name__ == "__main__":
    main(*sys.argv[1:])
