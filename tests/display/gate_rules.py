"""What the benchmark's gate lets through."""

import unittest

import gate
from measure import Figures

TIME = ("plain", "soccer", "ssd1306", "us mean")
RATE = ("home", "flappy", "ssd1306", "fps mean")
RAM = ("memory", "ram", "rv32", "bytes")
BASELINE: Figures = {TIME: 1000, RATE: 120, RAM: 40000}


def complaints(changes: Figures, same_compilers: bool = True) -> list[str]:
    return gate.complaints({**BASELINE, **changes}, BASELINE, same_compilers)


class GateRules(unittest.TestCase):
    def test_five_percent_worse_and_anything_better_pass(self) -> None:
        self.assertEqual(complaints({TIME: 1050, RATE: 114.5, RAM: 42000}), [])
        self.assertEqual(complaints({TIME: 10, RATE: 240, RAM: 10}), [])

    def test_more_than_that_fails(self) -> None:
        for key, value in {TIME: 1051, RATE: 113.9, RAM: 42001}.items():
            self.assertIn(key[1], complaints({key: value})[0])

    def test_a_figure_that_is_not_a_number_fails(self) -> None:
        self.assertEqual(len(complaints({TIME: float("nan"), RATE: float("nan")})), 2)

    def test_a_figure_that_vanishes_fails(self) -> None:
        self.assertEqual(len(gate.complaints({}, BASELINE, True)), 3)

    def test_other_compilers_excuse_sizes_but_not_bus_time(self) -> None:
        self.assertEqual(len(complaints({TIME: 2000, RAM: 80000}, same_compilers=False)), 1)

    def test_a_baseline_reads_back(self) -> None:
        self.assertEqual(gate.from_text(gate.to_text(BASELINE, "gcc 12")), (BASELINE, "gcc 12"))


unittest.main()
