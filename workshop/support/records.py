"""Stored data is a dataclass. `dataclasses.asdict` writes it, and `decode` is the one way to read it back."""

from contextlib import suppress
from dataclasses import fields, is_dataclass
from types import UnionType
from typing import Any, Literal, TypeVar, Union, cast, get_args, get_origin

T = TypeVar("T")


def decode(kind: type[T], data: object) -> T:
    """Raises ValueError for a field that is missing, unknown or of another type. `__post_init__` checks the rest."""
    return cast(T, _decode(kind, data))


def _decode(kind: Any, data: Any) -> Any:
    origin, arguments = get_origin(kind), get_args(kind)
    if type(data) is kind or (kind is float and type(data) is int) or (origin is Literal and data in arguments):
        return data
    if origin in (list, tuple) and isinstance(data, list | tuple):
        return origin(_decode(arguments[0], item) for item in data)
    if origin is dict and isinstance(data, dict):
        return {_decode(arguments[0], key): _decode(arguments[1], item) for key, item in data.items()}
    if isinstance(kind, type) and is_dataclass(kind) and isinstance(data, dict):
        types = {field.name: field.type for field in fields(kind)}
        if types.keys() == data.keys():
            return kind(**{name: _decode(types[name], item) for name, item in data.items()})
    for option in arguments if origin in (Union, UnionType) else ():
        with suppress(ValueError):
            return _decode(option, data)
    raise ValueError(f"not a {kind}")
