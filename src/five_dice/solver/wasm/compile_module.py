"""Compiles the kernels, unchanged, to one WebAssembly module, and writes it to standard output.

It runs in a process of its own (see `page_module`), where Numba compiles for no particular
processor. Numba's LLVM code is retargeted, and LLVM's object file is then a whole module that
needs no linker. Each kernel is exported under its name, and takes one address: of its arguments,
flattened as Numba does, in eight bytes each.
"""

import sys
from typing import Any

import llvmlite.binding as llvm

from ...core.coach.work import finish
from ...core.game.rules import Rules
from ...core.game.sheet import Sheet
from ..jobs.chance_table import Layout
from ..jobs.levels import sampled_levels
from ..jobs.mean_table import solve_means
from ..jobs.planning import make_plan
from ..native.native_machine import NativeMachine

_TRIPLE = "wasm32-unknown-unknown"
_FEATURES = "+simd128,+bulk-memory,+nontrapping-fptoint,+sign-ext"
_CHANCE = {"id": "chance", "label": "Chance", "section": "lower", "pattern": [["anything", []]]}
_ANY_RULES = {
    "id": "any",
    "name": "Any",
    "throws": 1,
    "joker": "none",
    "levels": {},
    "bonus": 0,
    "threshold": 0,
    "extra_bonus": 0,
    "boxes": [_CHANCE | {"pay": "all dice", "factor": 1, "add": 0}],
}


class _Recorder(NativeMachine):
    def __init__(self) -> None:
        super().__init__()
        self.kernels: dict[str, Any] = {}

    def loaded(self, name: str, *arguments: Any) -> Any:
        self.kernels[name] = super().loaded(name, *arguments)
        return self.kernels[name]


def _used_kernels() -> dict[str, Any]:
    """Doing each of the page's jobs once compiles just the kernels that they call."""
    rules, machine = Rules(_ANY_RULES), _Recorder()
    plan = make_plan(rules, machine)
    finish(sampled_levels(plan, machine, finish(solve_means(rules, plan, machine))))
    layout = Layout(rules, plan, machine, Sheet.empty(rules), 1)
    finish(layout.measure())
    finish(layout.solve(""))
    return machine.kernels


def _entry(name: str, function: Any) -> str:
    """Numba's functions take places for a result and an error, then the arguments."""
    kinds = [str(argument.type) for argument in function.arguments]
    loads = [
        f"%at{n} = getelementptr i64, ptr %given, i32 {n}\n%a{n} = load {kind}, ptr %at{n}"
        for n, kind in enumerate(kinds)
    ]
    operands = ["ptr %at0", "ptr %at1", *(f"{kind} %a{n}" for n, kind in enumerate(kinds) if n > 1)]
    return "\n".join(
        [
            f'declare i32 @"{function.name}"({", ".join(kinds)})',
            f'define void @"{name}"(ptr %given) "wasm-export-name"="{name}" {{',
            *loads,
            f'call i32 @"{function.name}"({", ".join(operands)})',
            "ret void",
            "}",
        ]
    )


def compile_module() -> bytes:
    kernels = _used_kernels()
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    target = llvm.Target.from_triple(_TRIPLE).create_target_machine(features=_FEATURES, opt=3)

    def parsed(text: str) -> Any:
        part = llvm.parse_assembly(text)
        part.triple, part.data_layout = _TRIPLE, str(target.target_data)
        return part

    module = parsed("")
    for name, kernel in kernels.items():
        (compiled,) = kernel.overloads.values()
        module.link_in(parsed(compiled.library.get_llvm_str()))
        module.link_in(parsed(_entry(name, module.get_function(compiled.fndesc.mangled_name))))
    for value in [*module.functions, *module.global_variables]:
        if not value.is_declaration and value.name not in kernels:
            value.linkage = "internal"
    builder = llvm.create_pass_builder(target, llvm.create_pipeline_tuning_options(speed_level=2))
    builder.getModulePassManager().run(module, builder)
    code: bytes = target.emit_object(module)
    return code


if __name__ == "__main__":
    sys.stdout.buffer.write(compile_module())
