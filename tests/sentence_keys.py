"""The keys of sentences that the source asks for, found by reading it. A key may be computed: f"words.topics.{kind}".

The values of a placeholder are known when it runs over a constant, or is a parameter to which its module passes
constants. Any other value is written "*".
"""

import ast
import re
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from itertools import product
from pathlib import Path

ROOT = Path(__file__).parents[1]
SOURCES = [*(ROOT / "workshop").rglob("*.py"), *(ROOT / "scripts").glob("*.py"), ROOT / "start.py"]
CATALOGUES = tuple(f"{path.stem}." for path in (ROOT / "workshop/support/locales/en").glob("*.toml"))
FILE_ENDINGS = (".json", ".csv", ".db", ".pdf", ".html", ".js", ".css", ".zip", ".ipynb")
ANY = "*"


@dataclass(frozen=True)
class Use:
    key: str
    place: str
    given: frozenset[str] | None  # the names of the values that `t` is called with, if they can be told


class Module:
    def __init__(self, path):
        self.name = ".".join(path.relative_to(ROOT).with_suffix("").parts)
        self.nodes = list(ast.walk(ast.parse(path.read_bytes())))
        self.parents = {child: node for node in self.nodes for child in ast.iter_child_nodes(node)}

    def uses(self):
        for node in self.nodes:
            if is_key(node) and not isinstance(self.parents[node], ast.JoinedStr):
                for key in self.values(node):
                    if not key.endswith(FILE_ENDINGS):
                        key = re.sub(r"\{\w*\}", ANY, key)  # one that is for `str.format`
                        yield Use(key, f"{self.name}:{node.lineno}", self.given_with(node))

    def given_with(self, key):
        call = self.parents[key]
        if not (isinstance(call, ast.Call) and name_called(call) == "t"):
            return None
        names = frozenset(keyword.arg for keyword in call.keywords)
        return None if None in names else names

    def values(self, node):
        match node:
            case ast.Constant(value):
                return [str(value)]
            case ast.JoinedStr(pieces):
                return list(map("".join, product(*map(self.values, pieces))))
            case ast.FormattedValue(value):
                return self.values(value)
            case ast.IfExp(_, one, other):
                return self.values(one) + self.values(other)
            case ast.Name():
                return self.values_of_variable(node)
        return [ANY]

    def values_of_variable(self, variable):
        node = variable
        while node := self.parents.get(node):
            for loop in [node] if isinstance(node, ast.For) else getattr(node, "generators", []):
                if ast.unparse(loop.target) == variable.id:
                    return self.items_of(loop.iter)
            if isinstance(node, ast.FunctionDef):
                return self.values_passed(node, variable.id)
        return [ANY]

    def items_of(self, constant):
        if isinstance(constant, ast.Name) and constant.id.isupper():
            return list(map(str, getattr(import_module(self.name), constant.id)))
        if isinstance(constant, ast.Tuple | ast.List):
            return [value for item in constant.elts for value in self.values(item)]
        return [ANY]

    def values_passed(self, function, parameter):
        """ANY is among them, as another module may call the function too."""
        parameters = [one.arg for one in (*function.args.posonlyargs, *function.args.args) if one.arg != "self"]
        if parameter not in parameters:
            return [ANY]
        calls = [node for node in self.nodes if isinstance(node, ast.Call) and name_called(node) == function.name]
        arguments = [dict(zip(parameters, call.args, strict=False)).get(parameter) for call in calls]
        return [ANY, *(str(argument.value) for argument in arguments if isinstance(argument, ast.Constant))]


def is_key(node):
    start = node.values[0] if isinstance(node, ast.JoinedStr) and node.values else node
    is_text = isinstance(start, ast.Constant) and isinstance(start.value, str)
    return is_text and start.value.startswith(CATALOGUES) and " " not in start.value


def name_called(call):
    return getattr(call.func, "id", None) or getattr(call.func, "attr", None)


@cache
def uses():
    return [use for path in SOURCES for use in Module(path).uses()]
