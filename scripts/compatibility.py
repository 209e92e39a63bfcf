"""What our CSS and JavaScript use that a browser lacks, by MDN's data. It finds the features in the source itself."""

import json
import re
import shutil
import subprocess
from collections.abc import Collection, Iterator
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from scripts.tools import NODE, NODE_MODULES, ROOT

Floors = dict[str, str]  # the oldest version of each browser, by MDN's name for it


@cache
def mdn() -> Any:
    return json.loads((NODE_MODULES / "@mdn/browser-compat-data/data.json").read_bytes())


def lacks(feature: str, floors: Floors, prefix: str | None = None) -> bool:
    """`feature` is a path in MDN's data, and `prefix` one that the source writes as well."""

    def number(version: str) -> tuple[int, ...]:
        return tuple(map(int, re.findall(r"\d+", version))) or (10_000,)

    def has(support: Any, floor: str) -> bool:
        ways = support if isinstance(support, list) else [support]
        if any("prefix" in way for way in ways):  # without it, "partial" may mean that it does nothing
            ways = [way for way in ways if "prefix" in way or not way.get("partial_implementation")]
        usable = [way for way in ways if way.get("prefix") in (None, prefix) and "flags" not in way]
        return any(number(way["version_added"] or "") <= number(floor) for way in usable)

    entry = mdn()
    for name in [*feature.split("."), "__compat", "support"]:
        entry = entry.get(name, {})
    return any(browser in entry and not has(entry[browser], floor) for browser, floor in floors.items())


@cache
def _css_values() -> dict[str, str]:
    """The feature of each function, as `calc(`, and of each unit."""
    found: dict[str, str] = {}
    queue = [("css.types", mdn()["css"]["types"])]
    for path, entry in queue:
        for name, child in entry.items():
            if name != "__compat":
                queue.append((f"{path}.{name}", child))
                described = re.findall(r"<code>([\w-]+\(?)\)?</code>", child.get("__compat", {}).get("description", ""))
                for word in [*described, name] if path == "css.types.length" else [f"{name}(", *described[:1]]:
                    found.setdefault(word, f"{path}.{name}")
    return found


def _css_features(css: str) -> Iterator[tuple[str, str | None]]:
    css = re.sub(r'/\*.*?\*/|"[^"]*"', "", css, flags=re.DOTALL)
    css = re.sub(r"@supports[^{]*\{(?:[^{}]*\{[^{}]*\})*\s*\}", "", css)  # what is in there may be missing
    for head in re.findall(r"([^{};]*)\{", css):
        if rule := re.match(r"\s*@([\w-]+)", head):
            syntax = {"or_syntax": " or " in head, "range_syntax": "<" in head or ">" in head}
            names = [*re.findall(r"\(([\w-]+)", head), *filter(syntax.get, syntax)]
            yield from ((f"css.at-rules.{rule[1]}{name}", None) for name in ["", *(f".{name}" for name in names)])
        else:
            yield from ((f"css.selectors.{name}", None) for name in re.findall(r":([\w-]+)", head))
    if "&" in css or re.search(r";[^{}]*\{", css):
        yield "css.selectors.nesting", None
    for block in re.findall(r"\{([^{}]*)\}", css):
        for name, value in re.findall(r"([\w-]+)\s*:([^;]+)", block):
            prefix = "-webkit-" if f"-webkit-{name}:" in block else None
            yield f"css.properties.{name}", prefix
            if not prefix:
                yield from ((f"css.properties.{name}.{word}", None) for word in re.findall(r"[a-z][\w-]*", value))
            words = re.findall(r"[a-z][\w-]*\(|(?<=\d)[a-z]+\b", re.sub(r"#\w+", "", value))
            yield from ((_css_values()[word], None) for word in words if word in _css_values())


def missing_from_css(css: str, floors: Floors, optional: Collection[str] = ()) -> list[str]:
    """The values of an optional property are optional too."""
    missing = {feature for feature, prefix in _css_features(css) if lacks(feature, floors, prefix)}
    return sorted(name for name in missing if name not in optional and name.rpartition(".")[0] not in optional)


SYNTAX = {  # all that is in ES2022 and came late to a browser
    "javascript.regular_expressions.lookbehind_assertion": r"\(\?<[=!]",
    "javascript.classes.static.initialization_blocks": r"\bstatic \{",
}


def missing_from_scripts(files: Collection[Path], floors: Floors, optional: Collection[str] = ()) -> list[str]:
    """TypeScript's complaints, once its description of the browser has lost whatever these browsers lack."""
    [library] = NODE_MODULES.glob("@typescript/*/lib/lib.dom.d.ts")
    gone = set()

    def hide(found: re.Match[str]) -> str:
        comment, path, before, name = found.groups()
        feature = f"api.{path.replace('/', '.')}"  # MDN files some of the window's functions at the top
        if feature in optional or not (lacks(feature, floors) or lacks(feature.replace(".Window.", "."), floors)):
            return found[0]
        if "interface" in before:
            gone.add(name)
            return found[0]
        return f"{comment}{before}too_new_{name}"

    linked = (
        r"(/docs/Web/API/([\w/]+)\)\s*\*/\s*)((?:(?:readonly|declare|var|function|interface|get|set) )*)(?!new\b)(\w+)"
    )
    browser = re.sub(linked, hide, library.read_text(encoding="utf-8"))
    browser = re.sub(r"(?<=declare var )\w+", lambda name: "too_new_" * (name[0] in gone) + name[0], browser)
    with TemporaryDirectory() as folder:
        (Path(folder) / "browser.d.ts").write_text(browser, encoding="utf-8")
        options = {"lib": ["es2022"], "target": "es2022", "skipLibCheck": True}
        project = {"extends": str(NODE / "tsconfig.json"), "compilerOptions": options, "include": []}
        project["files"] = ["browser.d.ts", *map(str, files)]
        (Path(folder) / "tsconfig.json").write_text(json.dumps(project))
        command = [str(shutil.which("tsc", path=NODE_MODULES / ".bin")), "--project", folder]
        done = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8")
    return (done.stdout + done.stderr).splitlines() + [
        f"{file.name}: {feature}"
        for feature, pattern in SYNTAX.items()
        for file in files
        if lacks(feature, floors) and re.search(pattern, file.read_text(encoding="utf-8"))
    ]
