"""A vector of float32 lanes for Numba.

Each operation is one LLVM vector instruction, which LLVM fits to the processor at hand. That is
both quicker to compile and surer to vectorise than loops left to the optimiser.
"""

from collections.abc import Callable
from typing import Any

from llvmlite import ir

from .compiling import LANES

# isort: split
# Numba comes after `compiling`, which words its refusal of a bad setting.
from numba.core import types
from numba.core.typing.templates import AbstractTemplate, infer_global, signature
from numba.extending import lower_builtin, models, register_model

FLOATS = ir.VectorType(ir.FloatType(), LANES)


class _VectorType(types.Type):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__("Lanes")


@register_model(_VectorType)
class _VectorModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, vector_type: Any) -> None:
        super().__init__(manager, vector_type, FLOATS)


VECTOR = _VectorType()
ARRAY = object()
NOTHING = types.void


def instruction(result: Any, *takes: Any) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    """Let kernels call a function that emits LLVM code. An array arrives as its address."""

    def register(emit: Callable[..., Any]) -> Callable[..., Any]:
        class Template(AbstractTemplate):  # type: ignore[misc]
            key = emit

            def generic(self, given: Any, _keywords: Any) -> Any:
                pairs = zip(takes, given, strict=True)
                return signature(result, *[got if want is ARRAY else want for want, got in pairs])

        infer_global(emit, types.Function(Template))

        @lower_builtin(emit, types.VarArg(types.Any))  # type: ignore[untyped-decorator]
        def lower(context: Any, builder: Any, call: Any, values: Any) -> Any:
            operands = [
                context.make_array(kind)(context, builder, value).data if want is ARRAY else value
                for want, kind, value in zip(takes, call.args, values, strict=True)
            ]
            value = emit(builder, *operands)
            return context.get_dummy_value() if result is NOTHING else value

        return emit

    return register


def _address(builder: Any, array: Any, at: Any) -> Any:
    return builder.bitcast(builder.gep(array, [at], inbounds=True), FLOATS.as_pointer())


@instruction(VECTOR, ARRAY, types.intp)
def load(builder: Any, array: Any, at: Any) -> Any:
    """The lanes that start at `array[at]`."""
    return builder.load(_address(builder, array, at), align=4)


@instruction(NOTHING, ARRAY, types.intp, VECTOR)
def store(builder: Any, array: Any, at: Any, lanes: Any) -> None:
    builder.store(lanes, _address(builder, array, at), align=4)


@instruction(VECTOR, types.float32)
def each(builder: Any, number: Any) -> Any:
    """The number in every lane."""
    first = builder.insert_element(ir.Constant(FLOATS, None), number, ir.IntType(32)(0))
    return builder.shuffle_vector(first, first, ir.VectorType(ir.IntType(32), LANES)(None))


@instruction(VECTOR)
def lane_numbers(_builder: Any) -> Any:
    return ir.Constant(FLOATS, [float(lane) for lane in range(LANES)])


@instruction(VECTOR, VECTOR, VECTOR)
def plus(builder: Any, a: Any, b: Any) -> Any:
    return builder.fadd(a, b)


@instruction(VECTOR, VECTOR, VECTOR)
def minus(builder: Any, a: Any, b: Any) -> Any:
    return builder.fsub(a, b)


@instruction(VECTOR, VECTOR, VECTOR)
def times(builder: Any, a: Any, b: Any) -> Any:
    return builder.fmul(a, b)


@instruction(VECTOR, VECTOR, VECTOR)
def over(builder: Any, a: Any, b: Any) -> Any:
    return builder.fdiv(a, b)


@instruction(VECTOR, VECTOR, VECTOR)
def most(builder: Any, a: Any, b: Any) -> Any:
    return builder.select(builder.fcmp_ordered(">", a, b), a, b)


@instruction(VECTOR, VECTOR, VECTOR)
def least(builder: Any, a: Any, b: Any) -> Any:
    return builder.select(builder.fcmp_ordered("<", a, b), a, b)


@instruction(VECTOR, VECTOR, VECTOR, VECTOR, VECTOR)
def where_at_least(builder: Any, a: Any, b: Any, then: Any, otherwise: Any) -> Any:
    return builder.select(builder.fcmp_ordered(">=", a, b), then, otherwise)


@instruction(types.boolean, VECTOR, VECTOR)
def any_at_least(builder: Any, a: Any, b: Any) -> Any:
    bits = builder.bitcast(builder.fcmp_ordered(">=", a, b), ir.IntType(LANES))
    return builder.icmp_unsigned("!=", bits, ir.IntType(LANES)(0))
