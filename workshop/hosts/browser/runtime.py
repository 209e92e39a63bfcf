"""The files that Python finds in the one file's worker: the standard library, NumPy and the kit."""

import json
import re
from importlib.metadata import distribution
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from sqp_widgets import art
from workshop.hosts.browser.downloads import PYTHON, node_program, run

PACKAGES = f"/lib/python{PYTHON}/site-packages"
NOT_IN_NUMPY = re.compile(r"/tests/|\.dist-info/|_tests\.|\.(pyi|pxd|h|a)$|^numpy/(f2py|testing|ma|polynomial|fft)/")
NOT_IN_KIT = re.compile(r"/(__pycache__|shipped|classroom|hosts/(voila|browser/notices))")
ONLY_FOR_NOTEBOOKS = re.compile(r"/hosts/(lab|notebook)/|\.m?js$")  # the one file's page holds its own scripts

Files = dict[str, bytes]


def read_zip(path: Path) -> Files:
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def read_folder(folder: Path) -> Files:
    return {p.relative_to(folder).as_posix(): p.read_bytes() for p in sorted(folder.rglob("*")) if p.is_file()}


def write_folder(folder: Path, files: Files) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def kit_files() -> Files:
    """Our two packages, without the servers."""
    found = {
        f"{package.name}/{name}": content
        for package in (Path(__file__).parents[2], art.FOLDER)
        for name, content in read_folder(package).items()
    }
    return {name: content for name, content in found.items() if not NOT_IN_KIT.search(name)}


def precompile(pyodide: Path, numpy: Path, work: Path) -> None:
    """Fill `work` with `library` and `packages`. Most of a start would go into compiling them, so it is done ahead."""
    packages = {name: content for name, content in read_zip(numpy).items() if not NOT_IN_NUMPY.search(name)}
    # For class lists. Its compiled modules are optional.
    library = distribution("charset-normalizer")
    packages |= {str(file): file.read_binary() for file in library.files or [] if file.match("charset_normalizer/*.py")}
    write_folder(work / "library", read_zip(pyodide / "python_stdlib.zip"))
    packages |= {name: content for name, content in kit_files().items() if not ONLY_FOR_NOTEBOOKS.search(name)}
    write_folder(work / "packages", packages)
    run(
        node_program("node"),
        art.FOLDER / "web/run-python.mjs",
        pyodide,
        work,
        Path(__file__).with_name("precompile.py"),
    )


def zipped(files: Files) -> bytes:
    """Not compressed: Python then reads it faster, and the whole shrinks better."""
    with ZipFile(buffer := BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(ZipInfo(name), content)
    return buffer.getvalue()


def archive(files: Files) -> bytes:
    """A line of JSON with each file's size, then the files end to end. worker.js mounts it without copying."""
    sizes = json.dumps({f"{PACKAGES}/{name}": len(content) for name, content in files.items()})
    return b"".join([sizes.encode(), b"\n", *files.values()])
