"""Makes random, valid WebAssembly programs that end, in the text format."""
import random
from collections.abc import Callable

TYPES = ["i32", "i32", "i32", "i64", "f32", "f64"]
KINDS = TYPES[2:]
FUNCTIONS = 10
EXPORTS = 12
STEPS = 200  # turns of all loops and calls together, in one export

INTEGER = {
    "unary": "clz ctz popcnt extend8_s extend16_s",
    "binary": "add sub mul and or xor shl shr_s shr_u rotl rotr add sub",
    "comparison": "eq ne lt_s lt_u gt_s gt_u le_s le_u ge_s ge_u",
}
FLOAT = {
    "unary": "abs neg ceil floor trunc nearest sqrt",
    "binary": "add sub mul div min max",
    "comparison": "eq ne lt gt le ge",
}
EDGES = [0, 1, -1, 2, 31, 32, 63, 255, 32767, 32768, -32768, -32769, 65535, 2**31 - 1, -(2**31)]
FLOATS = "0 -0 0.5 -1.5 2.5 1e-40 3e38 inf -inf nan 2147483648 -2147483904 4294967296 1e19".split()
NARROW = {"i32": ["", "", "8", "16"], "i64": ["", "8", "16", "32"], "f32": [""], "f64": [""]}


def family(kind: str) -> dict[str, str]:
    return INTEGER if kind[0] == "i" else FLOAT


class Program:
    """Locals and globals are named by their type and a digit."""

    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)
        self.pick = self.random.choice
        self.signatures = [
            (self.random.choices(TYPES, k=self.random.randrange(5)), self.pick(TYPES))
            for _ in range(FUNCTIONS)
        ]
        self.labels: list[str] = []  # what a jump to each block carries, innermost last

    def rarely(self) -> bool:
        return self.random.random() < 0.03

    def variable(self, kind: str) -> str:
        return f"${kind}_{self.random.randrange(3)}"

    def constant(self, kind: str) -> str:
        if kind[0] == "f":
            return f"({kind}.const {self.pick([*FLOATS, *[self.random.uniform(-99, 99)] * 20])})"
        wide = [self.random.getrandbits(int(kind[1:])), -(2 ** (int(kind[1:]) - 1))]
        return f"({kind}.const {self.pick([*EDGES, *wide, *range(-4, 8)])})"

    def settled(self, kind: str, depth: int) -> str:
        """A value whose bits can be looked at: those of a NaN are each engine's own choice."""
        value = self.value(kind, depth)
        return f"(call $settle_{kind} {value})" if kind[0] == "f" else value

    def address(self, depth: int, mask: int = 63) -> str:
        value = self.value("i32", depth)
        if self.rarely():
            return value
        # Half the time it gets there by an addition, which may wrap round.
        added = self.pick([0, 0, 0, 0, 5, 40, 32767, -9])
        masked = f"(i32.and {value} (i32.const {mask}))"
        moved = f"(i32.add (i32.sub {masked} (i32.const {added})) (i32.const {added}))"
        return moved if added else masked

    def offset(self) -> str:
        far = [131008, 131070, 2**32 - 8] if self.rarely() else [0, 0, 1, 4, 8, 65535, 65536]
        return f"offset={self.pick(far)}"

    def inside(self, carried: str, make: Callable[[], str]) -> str:
        self.labels.append(carried)
        text = make()
        self.labels.pop()
        return text

    def body(self, kind: str, depth: int) -> str:
        count = self.random.randrange(3)
        statements = " ".join(self.statement(depth) for _ in range(count))
        return f"{statements} {self.value(kind, depth) if kind else ''}"

    def block(self, kind: str, depth: int) -> str:
        result = f"(result {kind})" if kind else ""
        shape = self.pick(["block", "if", "if", "loop"])
        first = self.inside("loop" if shape == "loop" else kind, lambda: self.body(kind, depth))
        if shape == "block":
            return f"(block {result} {first})"
        if shape == "loop":
            again = self.inside("loop", lambda: self.value("i32", depth))
            return f"(loop {result} {first} (br_if 0 (i32.and (call $step) {again})))"
        second = self.inside(kind, lambda: self.body(kind, depth))
        otherwise = f"(else {second})" if kind or self.pick([True, False]) else ""
        return f"(if {result} {self.value('i32', depth)} (then {first}) {otherwise})"

    def jump(self, depth: int) -> str:
        targets = [(n, kind) for n, kind in enumerate(reversed(self.labels)) if kind != "loop"]
        target, kind = self.pick(targets)
        value = self.value(kind, depth) if kind else ""
        shape = self.random.randrange(8)
        if shape == 0:
            return f"(br {target} {value})"
        if shape == 1:
            alike = [str(n) for n, other in targets if other == kind]
            table = " ".join(self.random.choices(alike, k=self.random.randrange(1, 5)))
            return f"(br_table {table} {value} {self.address(depth, 3)})"
        if shape == 2:
            return f"(return {self.value(self.labels[0], depth)})"
        jump = f"(br_if {target} {value} {self.value('i32', depth)})"
        return f"(local.set {self.variable(kind)} {jump})" if kind else jump

    def call(self, kind: str, depth: int) -> str:
        fitting = [n for n, (_, result) in enumerate(self.signatures) if result == kind]
        if not fitting:
            return self.constant(kind)
        callee = self.pick(fitting)
        arguments = " ".join(self.value(each, depth) for each in self.signatures[callee][0])
        if self.pick([True, False]):
            return f"(call $f{callee} {arguments})"
        pointer = self.address(depth, 15) if self.rarely() else f"(i32.const {callee + 1})"
        return f"(call_indirect (type $t{callee}) {arguments} {pointer})"

    def conversion(self, kind: str, depth: int) -> str:
        source = self.pick([other for other in KINDS if other != kind])
        sign = self.pick("su")
        if source[1:] == kind[1:] and self.pick([True, False]):
            return f"({kind}.reinterpret_{source} {self.settled(source, depth)})"
        name = {
            "ii": "wrap_i64" if kind == "i32" else f"extend_i32_{sign}",
            "if": f"trunc{'' if self.random.random() < 0.2 else '_sat'}_{source}_{sign}",
            "fi": f"convert_{source}_{sign}",
            "ff": "demote_f64" if kind == "f32" else "promote_f32",
        }[kind[0] + source[0]]
        return f"({kind}.{name} {self.value(source, depth)})"

    def operation(self, kind: str, group: str, depth: int) -> str:
        operands = [self.value(kind, depth) for _ in range(1 if group == "unary" else 2)]
        return f"({kind}.{self.pick(family(kind)[group].split())} {' '.join(operands)})"

    def awkward(self, kind: str, depth: int) -> str:
        first, second = self.value(kind, depth), self.settled(kind, depth)
        if kind[0] == "f":
            return f"({kind}.copysign {first} {second})"
        second = second if self.rarely() else f"({kind}.or {second} ({kind}.const 1))"
        return f"({kind}.{self.pick(['div', 'rem'])}_{self.pick('su')} {first} {second})"

    def load(self, kind: str, depth: int) -> str:
        width = self.pick(NARROW[kind])
        sign = f"_{self.pick('su')}" if width else ""
        return f"({kind}.load{width}{sign} {self.offset()} {self.address(depth)})"

    def value(self, kind: str, depth: int) -> str:
        local = f"(local.get {self.variable(kind)})"
        if depth <= 0 or self.random.random() < 0.15:
            fixed = [self.constant(kind), f"(global.get {self.variable(kind)})"]
            return self.pick([local, local, local, *fixed, fixed[0]])
        depth -= 1
        shapes: list[Callable[[], str]] = [
            lambda: self.operation(kind, "unary", depth),
            lambda: self.operation(kind, "binary", depth),
            lambda: self.operation(kind, "binary", depth),
            lambda: self.awkward(kind, depth),
            lambda: self.conversion(kind, depth),
            lambda: self.load(kind, depth),
            lambda: self.block(kind, depth),
            lambda: self.call(kind, depth),
            lambda: f"(local.tee {self.variable(kind)} {self.value(kind, depth)})",
            lambda: f"(nop {self.value(kind, depth)} {self.statement(depth)})",
            lambda: f"(select {' '.join(self.value(k, depth) for k in [kind, kind, 'i32'])})",
        ]
        if kind == "i32":
            other = self.pick(TYPES)
            shapes += [lambda: self.operation(other, "comparison", depth)] * 4
            shapes += [lambda: f"(i{other[1:]}.eqz {self.value(f'i{other[1:]}', depth)})"]
        return self.pick(shapes)()

    def statement(self, depth: int) -> str:
        kind = self.pick(TYPES)
        depth -= 1
        store = f"{kind}.store{self.pick(NARROW[kind])} {self.offset()}"
        bulk = f"memory.{self.pick(['copy', 'fill'])}"
        shapes: list[Callable[[], str]] = [
            lambda: f"(local.set {self.variable(kind)} {self.value(kind, depth)})",
            lambda: f"(local.set {self.variable(kind)} {self.value(kind, depth)})",
            lambda: f"(global.set {self.variable(kind)} {self.value(kind, depth)})",
            lambda: f"({store} {self.address(depth)} {self.settled(kind, depth)})",
            lambda: f"({bulk} {' '.join(self.address(depth - 1) for _ in range(3))})",
            lambda: "(unreachable)" if self.rarely() else f"(drop {self.value(kind, depth)})",
            lambda: self.block("", depth) if depth > 0 else "(nop)",
            lambda: self.jump(depth),
        ]
        return self.pick(shapes)()

    def function(self, number: int) -> str:
        parameters, result = self.signatures[number]
        self.labels = [result]
        variables = " ".join(f"(local ${kind}_{n} {kind})" for kind in KINDS for n in range(3))
        taken = [
            f"(local.set {self.variable(k)} (local.get {n}))" for n, k in enumerate(parameters)
        ]
        return f"""(func $f{number} (type $t{number}) (param {" ".join(parameters)})
            (result {result}) {variables} {" ".join(taken)}
            (if (i32.eqz (call $step)) (then (return {self.constant(result)})))
            {self.statement(4)} {self.body(result, 4)})"""

    def export(self, number: int) -> str:
        """Gives a hash of a function's result, the globals and memory."""
        callee = number % FUNCTIONS
        parameters, result = self.signatures[callee]
        arguments = " ".join(self.constant(kind) for kind in parameters)
        return f"""(func (export "e{number}") (result i64) (global.set $steps (i32.const {STEPS}))
            (call $hash (call $bits_{result} (call $f{callee} {arguments}))))"""

    def text(self) -> str:
        types = [
            f"(type $t{n} (func (param {' '.join(parameters)}) (result {result})))"
            for n, (parameters, result) in enumerate(self.signatures)
        ]
        names = [(kind, f"${kind}_{n}") for kind in KINDS for n in range(3)]
        variables = [f"(global {name} (mut {k}) {self.constant(k)})" for k, name in names]
        mixes = [f"(call $mix (call $bits_{k} (global.get {name})))" for k, name in names]
        mixes += [f"(call $mix (i64.load (i32.const {at})))" for at in range(0, 128, 8)]
        mixes += [f"(call $mix (i64.load (i32.const {at})))" for at in range(65528, 65608, 8)]
        data = "".join(f"\\{self.random.randrange(256):02x}" for _ in range(64))
        return f"""(module {" ".join(types)} {" ".join(variables)} {HELPERS}
            (memory 2) (data (i32.const 0) "{data}") (table {FUNCTIONS + 2} funcref)
            (elem (i32.const 1) {" ".join(f"$f{n}" for n in range(FUNCTIONS))})
            (func $hash (param i64) (result i64) (local.get 0) {" ".join(mixes)})
            {" ".join(map(self.function, range(FUNCTIONS)))}
            {" ".join(map(self.export, range(EXPORTS)))})"""


HELPERS = """
(global $steps (mut i32) (i32.const 0))
(func $step (result i32) (global.set $steps (i32.sub (global.get $steps) (i32.const 1)))
    (i32.gt_s (global.get $steps) (i32.const 0)))
(func $mix (param i64 i64) (result i64)
    (i64.add (i64.mul (local.get 0) (i64.const 1099511628211)) (local.get 1)))
(func $settle_f32 (param f32) (result f32)
    (select (local.get 0) (f32.const nan) (f32.eq (local.get 0) (local.get 0))))
(func $settle_f64 (param f64) (result f64)
    (select (local.get 0) (f64.const nan) (f64.eq (local.get 0) (local.get 0))))
(func $bits_i32 (param i32) (result i64) (i64.extend_i32_u (local.get 0)))
(func $bits_i64 (param i64) (result i64) (local.get 0))
(func $bits_f32 (param f32) (result i64)
    (call $bits_i32 (i32.reinterpret_f32 (call $settle_f32 (local.get 0)))))
(func $bits_f64 (param f64) (result i64) (i64.reinterpret_f64 (call $settle_f64 (local.get 0))))
"""
