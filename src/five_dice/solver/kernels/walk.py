"""Emits a fixed walk over a plane of vectors as straight-line code.

Such code loads no indexes and takes no branches, and is about twice as fast as the same loops.
"""

import functools
from collections.abc import Callable, Iterable
from typing import Any

from llvmlite import ir

from .compiling import FOR_WEBASSEMBLY, LANES
from .lanes import ARRAY, FLOATS, NOTHING, instruction, most

# A vector that is read again within so many reads is still in a register. Holding more than
# the processor has registers for would cost a store and a load.
_READS_REMEMBERED = 16


class Walk:
    def __init__(self, function: Any) -> None:
        self._builder = ir.IRBuilder(function.append_basic_block())
        self._plane = function.args[0]
        self._reads = 0
        self._remembered: dict[int, tuple[int, Any]] = {}

    def read(self, node: int) -> Any:
        self._reads += 1
        when, lanes = self._remembered.get(node, (0, None))
        if lanes is None or self._reads - when > _READS_REMEMBERED:
            lanes = self._builder.load(self._address(node), align=4)
        self._remembered[node] = self._reads, lanes
        return lanes

    def write(self, node: int, lanes: Any) -> None:
        self._remembered.pop(node, None)
        self._builder.store(lanes, self._address(node), align=4)
        # Without this barrier LLVM would try to keep the whole plane in registers.
        barrier = ir.InlineAsm(ir.FunctionType(ir.VoidType(), []), "", "~{memory}", True)
        self._builder.call(barrier, [])

    def sum(self, terms: Iterable[Any]) -> Any:
        return functools.reduce(self._builder.fadd, terms)

    def most(self, terms: Iterable[Any]) -> Any:
        return functools.reduce(functools.partial(most, self._builder), terms)

    def scaled(self, lanes: Any, factor: float) -> Any:
        return self._builder.fmul(lanes, ir.Constant(FLOATS, [float(factor)] * LANES))

    def finish(self) -> None:
        self._builder.ret_void()

    def _address(self, node: int) -> Any:
        return self._builder.gep(self._plane, [ir.IntType(32)(node)], inbounds=True)


def walk_of_plane(emit: Callable[[Walk], None]) -> Callable[..., Any]:
    """Make a function of the plane, compiled once for each kernel that calls it."""

    def call(builder: Any, plane: Any) -> Any:
        name = "five_dice." + emit.__name__
        function = builder.module.globals.get(name)
        if function is None:
            kind = ir.FunctionType(ir.VoidType(), [FLOATS.as_pointer()])
            function = ir.Function(builder.module, kind, name)
            # The page's module holds several kernels, and one copy of each walk.
            function.linkage = "linkonce_odr" if FOR_WEBASSEMBLY else "internal"
            function.attributes.add("noinline")
            walk = Walk(function)
            emit(walk)
            walk.finish()
        return builder.call(function, [builder.bitcast(plane, FLOATS.as_pointer())])

    return instruction(NOTHING, ARRAY)(call)
