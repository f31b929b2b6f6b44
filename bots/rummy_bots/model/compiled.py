"""The kernel, compiled by Numba. The first use on a machine takes a while; then it is cached."""

from collections.abc import Iterable
from hashlib import sha256
from importlib import import_module
from inspect import getsource, isfunction
from pathlib import Path
from pkgutil import iter_modules
from types import FunctionType, ModuleType
from typing import Any

from numba import __version__ as numba_version
from numba import njit, types
from numba.extending import intrinsic

from rummy_bots.model import kernel
from rummy_bots.model.caching import cache_if_possible
from rummy_bots.model.kernel import (
    masks,
    melding,
    network,
    next_round,
    policy,
    practice,
    sampling,
    weighing,
)

_CALLED_FROM_PYTHON = (
    sampling.compare,
    next_round.play_rounds,
    policy.weigh_choices,
    policy.weigh_plays,
    policy.play_out,
    practice.self_play,
    practice.try_rivals,
    practice.follow_hands,
)
# Apart only for the reader. As calls, they make playouts about 7% slower.
_INLINED = melding.choose_play, melding.placed, melding.put_down_best, weighing.look_round


@intrinsic
def _popcount(context: Any, cards: Any) -> Any:
    return types.int64(types.int64), lambda _, builder, __, values: builder.ctpop(values[0])


@intrinsic
def _highest(context: Any, cards: Any) -> Any:
    def generate(target: Any, builder: Any, signature: Any, values: Any) -> Any:
        zeros = builder.ctlz(values[0], target.get_constant(types.boolean, True))
        return builder.lshr(target.get_constant(types.uint64, 1 << 63), zeros)

    return types.int64(types.int64), generate


def kernel_modules() -> list[ModuleType]:
    names = sorted(found.name for found in iter_modules(kernel.__path__))
    return [import_module(f"{kernel.__name__}.{name}") for name in names]


def fingerprint(modules: Iterable[ModuleType]) -> str:
    """A digest of all that is compiled in: the sources, and the numbers that they import."""
    digest = sha256(Path(__file__).read_bytes())
    # Two versions of Numba would overwrite each other's files, in a cache that servers share.
    digest.update(numba_version.encode())
    for module in modules:
        numbers = {name: value for name, value in vars(module).items() if isinstance(value, int)}
        digest.update(f"{getsource(module)}{numbers}".encode())
    return digest.hexdigest()[:12]


def _compiled_copy(function: Any, namespace: dict[str, Any], version: str) -> Any:
    copy = FunctionType(function.__code__, namespace)
    # Numba checks a cached function against its own file alone, though its callees and constants
    # are compiled into it. It files it under this name, so any change now misses the cache.
    copy.__qualname__ = f"{function.__name__}_{version}"
    compile_ = njit(  # type: ignore[call-overload]
        error_model="numpy",
        _nrt=False,  # the kernel allocates nothing, so it needs no reference counting
        no_cpython_wrapper=function not in _CALLED_FROM_PYTHON,  # wrappers are slow to compile
        no_cfunc_wrapper=True,
        # Adding up in any order lets the network use vector instructions.
        fastmath={"reassoc", "contract", "nsz"} if function is network.worth_of else False,
        forceinline=function in _INLINED,
    )
    compiled = compile_(copy)
    cache_if_possible(compiled, copy)
    return compiled


def _compile() -> list[Any]:
    """Copies that call one another, so that the originals stay plain Python for `normal`."""
    modules = kernel_modules()
    version = fingerprint(modules)
    namespaces = {module.__name__: dict(vars(module)) for module in modules}
    copies: dict[Any, Any] = {masks.popcount: _popcount, masks.highest: _highest}
    for namespace in namespaces.values():
        for name, value in namespace.items():
            if isfunction(value) and value.__module__ in namespaces:
                if value not in copies:
                    copies[value] = _compiled_copy(value, namespaces[value.__module__], version)
                namespace[name] = copies[value]
    return [copies[function] for function in _CALLED_FROM_PYTHON]


_COMPILED = _compile()
compare, play_rounds, weigh_choices, weigh_plays = FOR_PLAY = _COMPILED[:4]
play_out, self_play, try_rivals, follow_hands = _COMPILED[4:]  # for training
