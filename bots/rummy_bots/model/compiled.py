"""The kernel, compiled by Numba. The first use on a machine takes a while; then it is cached."""

from importlib.util import module_from_spec
from inspect import isfunction
from typing import Any

from numba import njit, types
from numba.extending import intrinsic

from rummy_bots.model import kernel as source


@intrinsic
def _popcount(context: Any, cards: Any) -> Any:
    return types.int64(types.int64), lambda _, builder, __, values: builder.ctpop(values[0])


@intrinsic
def _highest(context: Any, cards: Any) -> Any:
    def generate(target: Any, builder: Any, signature: Any, values: Any) -> Any:
        zeros = builder.ctlz(values[0], target.get_constant(types.boolean, True))
        return builder.lshr(target.get_constant(types.uint64, 1 << 63), zeros)

    return types.int64(types.int64), generate


def _compile() -> Any:
    """A second copy of the module, so that the first stays plain Python for `normal`."""
    assert source.__spec__
    assert source.__spec__.loader
    module = module_from_spec(source.__spec__)
    source.__spec__.loader.exec_module(module)
    # The kernel allocates nothing, so it needs no reference counting.
    compile_ = njit(cache=True, error_model="numpy", _nrt=False)  # type: ignore[call-overload]
    functions = {name: compile_(f) for name, f in vars(module).items() if isfunction(f)}
    vars(module).update(functions, popcount=_popcount, highest=_highest)
    return module


kernel = _compile()
