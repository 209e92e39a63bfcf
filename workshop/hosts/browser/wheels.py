"""The packages of the site's kernel, and the lock by which Pyodide finds them beside it."""

import hashlib
import json
from importlib.metadata import distribution, version
from pathlib import Path
from typing import Any

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name, parse_wheel_filename

from workshop.hosts.browser import downloads, runtime

KIT = "six-qui-prend"
KIT_NEEDS = ("anywidget", "numpy")
BROWSER = {"sys_platform": "emscripten", "python_version": downloads.PYTHON, "extra": ""}
NO_PYTHON = {"jupyterlab-widgets", "widgetsnbextension"}  # JavaScript alone, which the site gets as an extension


def needs(name: str) -> list[str]:
    asked = map(Requirement, distribution(name).requires or [])
    names = {canonicalize_name(r.name) for r in asked if not r.marker or r.marker.evaluate(BROWSER)}
    return sorted(names - NO_PYTHON)


def with_needs(name: str) -> set[str]:
    return {name}.union(*map(with_needs, needs(name)))


def kit_wheel(folder: Path) -> Path:
    stem = f"six_qui_prend-{version(KIT)}"
    about = f"Metadata-Version: 2.1\nName: {KIT}\nVersion: {version(KIT)}\n"
    path = folder / f"{stem}-py3-none-any.whl"
    path.write_bytes(runtime.zipped(runtime.kit_files() | {f"{stem}.dist-info/METADATA": about.encode()}))
    return path


def entry(wheel: Path, depends: list[str]) -> dict[str, Any]:
    name, number, *_ = parse_wheel_filename(wheel.name)
    tops = {path.partition("/")[0].removesuffix(".py") for path in runtime.read_zip(wheel)}
    return {
        "name": name,
        "version": str(number),
        "file_name": wheel.name,
        "sha256": hashlib.sha256(wheel.read_bytes()).hexdigest(),
        "imports": sorted(filter(str.isidentifier, tops)),
        "depends": depends,
        "install_dir": "site",
        "package_type": "package",
    }


def fill(folder: Path, pyodide: Path) -> list[Path]:
    """In the versions installed here, whose JavaScript the site takes. Pyodide's other packages stay at its CDN."""
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes())
    packages = lock["packages"]
    for package in packages.values():
        package["file_name"] = f"https://cdn.jsdelivr.net/pyodide/v{downloads.PYODIDE}/full/{package['file_name']}"
    depends = {name: needs(name) for name in with_needs("anywidget")}
    pinned = [f"{name}=={version(name)}" for name in depends]
    wheels = downloads.get_wheels(folder, [*pinned, downloads.NUMPY, f"micropip=={packages['micropip']['version']}"])
    for wheel in [*wheels, kit_wheel(folder)]:
        name = parse_wheel_filename(wheel.name)[0]
        packages[name] = entry(wheel, list(KIT_NEEDS) if name == KIT else depends.get(name, []))
    (folder / "pyodide-lock.json").write_text(json.dumps(lock), encoding="utf-8")
    return wheels
