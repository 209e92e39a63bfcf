"""Write the JavaScript's types from the classes of a scene. The check of scripts/node does it before `tsc`."""

from collections import abc
from dataclasses import fields, is_dataclass
from types import NoneType, UnionType
from typing import Any, Literal, get_args, get_origin

from sqp_widgets import art, class_parts, parts, scene

TARGET = art.FOLDER / "screen/types.d.ts"
PLAIN = {str: "string", int: "number", float: "number", bool: "boolean"}


def written(hint: Any) -> str:
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Literal:
        return " | ".join(f'"{word}"' for word in arguments)
    if origin is UnionType:
        return " | ".join(written(option) for option in arguments if option is not NoneType)
    if origin is abc.Sequence:
        return f"Array<{written(arguments[0])}>"
    return "string" if origin is abc.Callable else PLAIN.get(hint, hint.__name__)


def interface(kind: Any) -> str:
    lines = [f'kind: "{kind.__name__.lower()}";'] if issubclass(kind, parts.Part) else []
    lines += [f"{f.name}{'?' * (NoneType in get_args(f.type))}: {written(f.type)};" for f in fields(kind)]
    return f"export interface {kind.__name__} {{ {' '.join(lines)} }}"


if __name__ == "__main__":
    classes = [value for value in (vars(parts) | vars(class_parts) | vars(scene)).values() if is_dataclass(value)]
    union = " | ".join(kind.__name__ for kind in parts.Part.__subclasses__())
    TARGET.write_text("\n".join([*map(interface, classes), f"export type Part = {union};\n"]), encoding="utf-8")
