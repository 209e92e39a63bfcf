"""`sqp site`: a folder for any static host, with the one file as its first page and the notebooks in JupyterLite."""

import hashlib
import json
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import nbformat
from jupyter_core.paths import jupyter_path

from sqp_widgets import art
from workshop.hosts.browser import downloads, licences, one_file, runtime, wheels
from workshop.hosts.lab.server import overrides
from workshop.storage import kit
from workshop.support.errors import CommandError
from workshop.support.files import reason
from workshop.support.locales import LANGUAGES, catalogue, language, speaking, t

OFFLINE = "offline.js"
EXTENSIONS = ("@jupyterlite/pyodide-kernel-extension", "@jupyter-widgets/jupyterlab-manager", "anywidget")
KERNEL = "@jupyterlite/pyodide-kernel-extension:kernel"
PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip")


def for_jupyterlite(path: Path) -> bytes:
    """It calls its kernel "python", and asks about any other. It puts commas between the lines of a stored output."""
    notebook = nbformat.read(path, 4)  # type: ignore[no-untyped-call]  # which joins those lines
    notebook.metadata.kernelspec.name = "python"
    return json.dumps(notebook, ensure_ascii=False).encode()


def contents() -> runtime.Files:
    """The current language's copy of the kit."""
    return {
        f"{language()}/{name}": for_jupyterlite(path) if path.suffix == ".ipynb" else path.read_bytes()
        for name, path in kit.shipped_files().items()
    }


def build_jupyterlite(work: Path, target: Path) -> None:
    for each_language in LANGUAGES:
        with speaking(each_language):
            runtime.write_folder(work / "files", contents())
    shared = [Path(folder) for folder in jupyter_path("labextensions")]
    extensions = [next(folder / name for folder in shared if (folder / name).is_dir()) for name in EXTENSIONS]
    config = {
        "LiteBuildConfig": {
            "output_dir": str(target),
            "apps": ["lab"],
            "no_sourcemaps": True,
            "no_unused_shared_packages": True,
            "ignore_sys_prefix": ["federated_extensions"],
            "federated_extensions": [str(path) for path in (*extensions, art.FOLDER / "jupyter/lab/six-qui-prend")],
        }
    }
    (work / "jupyter_lite_config.json").write_text(json.dumps(config), encoding="utf-8")
    downloads.run(sys.executable, "-m", "jupyterlite_core", "build", cwd=work)


def settings() -> dict[str, Any]:
    download = {"name": "download", "command": "docmanager:download", "label": t("web.download"), "rank": 60}
    ours: dict[str, Any] = overrides()
    ours["@jupyterlab/notebook-extension:tracker"] |= {"kernelShutdown": True}  # or each page leaves a Python behind
    ours["@jupyterlab/notebook-extension:panel"] = {"toolbar": [download]}
    environment = {
        "SQP_LANG": language(),
        "PYTHONSTARTUP": f"{runtime.PACKAGES}/workshop/hosts/browser/kernel_startup.py",
    }
    kernel = {
        "pyodideUrl": "./../pyodide/kernel.js",
        "loadPyodideOptions": {"packages": [wheels.KIT], "env": environment},
    }
    return {
        "appName": "Six qui prend",
        "appUrl": f"/lab-{language()}",
        "exposeAppInBrowser": True,  # for entrance.js
        "mode": "single-document",
        "settingsOverrides": ours,
        "litePluginSettings": {KERNEL: kernel},
    }


def entrance_head() -> str:
    """What each language's JupyterLite page gains."""
    words = catalogue(language(), "jupyter")["site"] | {"not_saved": t("web.page.not_saved")}
    facts = {"language": language(), "firstPage": f"{language()}/{kit.first_page()}", "words": words}
    script = "".join(art.read(f"web/{name}.js") for name in ("entrance", "kernel-link", "editions"))
    return (
        f'<link rel="icon" href="{art.mascot()}">'  # until a page has one, a browser asks the host's root for it
        f"<style>{art.read('web/entrance.css')}</style>"
        '<script src="../sha256.js"></script>'
        f"<script>window.sqpSite = {json.dumps(facts)};\n{script}</script>"
    )


def add_entrance(jupyter: Path) -> None:
    """JupyterLite takes its settings from the page's folder, so each language has a copy of the `lab` page."""
    entrance = jupyter / f"lab-{language()}"  # its router wants a name that starts with "lab"
    config = json.loads((jupyter / "lab/jupyter-lite.json").read_bytes())
    config["jupyter-config-data"] |= settings()
    page = (jupyter / "lab/index.html").read_text(encoding="utf-8")
    page = page.replace("<script>", f"{entrance_head()}<script>", 1)  # after its settings, and before it starts
    page = page.replace("Loading JupyterLite...", t("web.page.starting"))
    shutil.copytree(jupyter / "lab", entrance, ignore=shutil.ignore_patterns("tree", "workspaces"))
    runtime.write_folder(entrance, {"index.html": page.encode(), "jupyter-lite.json": json.dumps(config).encode()})


def build(work: Path, site: Path) -> None:
    jupyter = site / "jupyter"
    pyodide = downloads.get_pyodide(work)
    build_jupyterlite(work / "lite", jupyter)
    for each_language in LANGUAGES:
        with speaking(each_language):
            add_entrance(jupyter)
    runtime.write_folder(jupyter / "pyodide", {name: (pyodide / name).read_bytes() for name in PYODIDE_FILES})
    sha256 = downloads.get_package(work / "sha256", *downloads.SHA256)
    shutil.copyfile(sha256 / "build/sha256.js", jupyter / "sha256.js")
    runtime.write_folder(jupyter / "pyodide", {"kernel.js": art.script("web/kernel.js").encode()})
    packages = wheels.fill(jupyter / "pyodide", pyodide)
    numpy = next(wheel for wheel in packages if wheel.name.startswith("numpy-"))
    page = one_file.page(pyodide, numpy, work / "compiled", site=True).encode()
    offline = f"// Edition {hashlib.sha256(page).hexdigest()}\n{art.read('web/offline.js')}"
    notices = licences.text(packages) + licences.of_jupyterlite(jupyter)
    notices += f"\n======== {sha256.name}\n\n{(sha256 / 'LICENSE.txt').read_text(encoding='utf-8')}"
    files = {"index.html": page, OFFLINE: offline.encode(), "LICENCES.txt": notices.encode(), ".nojekyll": b""}
    runtime.write_folder(site, files)


def write(folder: Path) -> Path:
    """Over an earlier edition, but never over somebody's own first page."""
    if (folder / "index.html").exists() and not (folder / OFFLINE).exists():
        raise CommandError(t("web.build.in_the_way", path=folder))
    with TemporaryDirectory() as work:
        build(Path(work), Path(work, "site"))
        try:
            shutil.copytree(Path(work, "site"), folder, dirs_exist_ok=True, copy_function=shutil.copyfile)
        except OSError as error:
            raise CommandError(t("commands.cannot_copy", path=folder, reason=reason(error))) from None
    return folder
