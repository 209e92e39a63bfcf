"""Stored data is a dataclass. `dataclasses.asdict` writes it, and `decode` is the one way to read it back."""

from contextlib import suppress
from dataclasses import MISSING, fields, is_dataclass
from functools import cache
from types import UnionType
from typing import Any, Literal, TypeVar, Union, cast, get_args, get_origin

T = TypeVar("T")


def decode(kind: type[T], data: object) -> T:
    """Raises ValueError for a field that is unknown, of another type, or missing with no default.

    `__post_init__` checks the rest.
    """
    return cast(T, _decode(kind, data))


@cache
def _layout(kind: Any) -> tuple[dict[str, Any], set[str]]:
    """The type of each field, and the fields that have no default."""
    types = {field.name: field.type for field in fields(kind)}
    required = {field.name for field in fields(kind) if field.default is field.default_factory is MISSING}
    return types, required


def _decode(kind: Any, data: Any) -> Any:
    origin = get_origin(kind)
    arguments = get_args(kind)
    if type(data) is kind or (kind is float and type(data) is int) or (origin is Literal and data in arguments):
        return data
    if isinstance(data, str) and hasattr(kind, "parse"):  # a value that is stored as its text
        return kind.parse(data)
    if origin in (list, tuple) and isinstance(data, list | tuple):
        return origin(_decode(arguments[0], item) for item in data)
    if origin is dict and isinstance(data, dict):
        return {_decode(arguments[0], key): _decode(arguments[1], item) for key, item in data.items()}
    if isinstance(kind, type) and is_dataclass(kind) and isinstance(data, dict):
        types, required = _layout(kind)
        if required <= data.keys() <= types.keys():
            return kind(**{name: _decode(types[name], item) for name, item in data.items()})
    for option in arguments if origin in (Union, UnionType) else ():
        with suppress(ValueError):
            return _decode(option, data)
    raise ValueError(f"not a {kind}")
