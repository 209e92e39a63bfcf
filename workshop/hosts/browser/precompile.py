"""Run by Pyodide under Node: compile what the workshop imports, and drop the library's unused packages.

A module that nothing has imported stays as source, since a function may import it later.
"""

import dataclasses
import marshal
import sys
from importlib import import_module
from pathlib import Path
from types import CodeType
from typing import Any

WORK = Path("/build")
LIBRARY = WORK / "library"
PACKAGES = WORK / "packages"
RUN_IN_THE_BROWSER = ("workshop/strategy", "workshop/teaching", "sqp_widgets/pictures")
NEVER_USED = (  # a developer's or a server's tools, and network protocols
    *("bdb", "doctest", "modulefinder", "optparse", "pdb", "pickletools", "profile", "pstats", "pydoc", "trace"),
    *("ftplib", "imaplib", "mailbox", "poplib", "smtplib", "socketserver"),
    *("argparse", "configparser", "tarfile", "logging/config", "logging/handlers", "urllib/request"),
    *("_pydatetime", "_pydecimal", "_pyio"),  # Pyodide has their versions in C
)
ENTRANCES = ("workshop.hosts.browser.session", "workshop.storage.old_folder", "numpy.random", "charset_normalizer")


def module_name(path: Path) -> str:
    return ".".join(path.relative_to(PACKAGES).with_suffix("").parts).removesuffix(".__init__")


def imported_sources() -> set[Path]:
    sys.path.append(str(PACKAGES))
    screens = [module_name(path) for path in (PACKAGES / "workshop/screens").rglob("*.py")]  # each loads when opened
    for name in (*ENTRANCES, *screens):
        import_module(name)
    files = {getattr(module, "__file__", None) or "" for module in sys.modules.copy().values()}
    sources = {LIBRARY / file.partition(".zip/")[2] if ".zip/" in file else Path(file) for file in files}
    return {source for source in sources if source.suffix == ".py" and source.is_relative_to(WORK)}


def watch_dataclasses() -> dict[str, CodeType]:
    """From now on, the text of each dataclass's methods is compiled into the result, for `sitecustomize.py`."""
    compiled: dict[str, CodeType] = {}

    def compile_and_exec(source: str, *namespaces: Any) -> None:
        compiled[source] = compile(source, "<string>", "exec")
        exec(compiled[source], *namespaces)

    vars(dataclasses)["exec"] = compile_and_exec
    return compiled


def optimization(source: Path) -> int:
    """Nobody reads the docstrings of NumPy or of the library here, and they weigh a megabyte. Pyodide uses its own."""
    package = source.relative_to(WORK).parts[1]
    return 0 if package in ("workshop", "sqp_widgets", "pyodide", "_pyodide") else 2


def main() -> None:
    sys.dont_write_bytecode = True
    methods = watch_dataclasses()
    sources = imported_sources()
    (PACKAGES / "dataclass-methods").write_bytes(marshal.dumps(methods))
    sources.add((PACKAGES / "workshop/hosts/browser/sitecustomize.py").rename(PACKAGES / "sitecustomize.py"))
    from py_compile import PycInvalidationMode, compile
    from shutil import rmtree

    for package in LIBRARY.iterdir():
        if package.is_dir() and not any(source.is_relative_to(package) for source in sources):
            rmtree(package)
    for unused in {LIBRARY / f"{name}.py" for name in NEVER_USED} - sources:
        unused.unlink(missing_ok=True)
    for for_the_page in [*PACKAGES.rglob("*.js"), *PACKAGES.rglob("*.css")]:  # which holds its own copies
        for_the_page.unlink()
    for source in sources | {path for folder in RUN_IN_THE_BROWSER for path in (PACKAGES / folder).rglob("*.py")}:
        name = str(source.relative_to(WORK))
        mode = PycInvalidationMode.UNCHECKED_HASH
        compile(str(source), f"{source}c", name, doraise=True, optimize=optimization(source), invalidation_mode=mode)
        source.unlink()


if __name__ == "__main__":
    main()
