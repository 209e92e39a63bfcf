"""The same notebooks with no code on screen, through Voilà."""

import json
import logging
import mimetypes
import os
import webbrowser
from pathlib import Path
from threading import Thread
from typing import Any
from urllib.parse import quote

from sqp_widgets import art
from workshop.hosts.lab.server import isolate
from workshop.hosts.network import address, is_loopback, reachable_at
from workshop.storage.kit import first_page, shipped_files
from workshop.support.locales import language, t

WIDGETS = art.FOLDER / "jupyter"
EXTENSION = "jupyter/lab/six-qui-prend/static"
ABANDONED_AFTER = 600  # seconds without a page, before a kernel is ended
MOST_KERNELS = 24


def is_empty_without_code(path: Path) -> bool:
    """No cell of this notebook opens a screen by itself."""
    cells = json.loads(path.read_bytes())["cells"]
    return not any(cell["outputs"] for cell in cells if "live" in cell["metadata"]["tags"])


def code_pages() -> list[str]:
    notebooks = {name: path for name, path in shipped_files().items() if path.suffix == ".ipynb"}
    return [name for name, path in notebooks.items() if name != first_page() and is_empty_without_code(path)]


def configuration() -> dict[str, Any]:
    """For Voilà, alone or inside a Jupyter server."""
    os.environ["JUPYTER_PATH"] = os.pathsep.join(filter(None, [str(WIDGETS / "share"), os.environ.get("JUPYTER_PATH")]))
    ours = {
        "style": art.read(f"{EXTENSION}/page.css") + art.read("screen/banner.css"),
        "first_script": art.read(f"{EXTENSION}/anywidget-needs.js") + art.read("jupyter/leaving.js"),
        "script": art.script("jupyter/voila.js"),
        "mascot": art.mascot(),
        "language": language(),
        "code_pages": code_pages(),
        "needs_code": t("show.needs_code"),
        "too_old": t("show.too_old"),
        "lost": t("screens.lost"),
        "reload": t("screens.reload"),
    }
    widgets = ["anywidget", "@jupyter-widgets/jupyterlab-manager", "@voila-dashboards/widgets-manager8"]
    settings = {
        "template": "six-qui-prend",
        "classic_tree": True,
        "extension_allowlist": widgets,
    }
    return {"VoilaConfiguration": settings | {"resources": {"sqp": ours}}}


def greeting(folder: Path, ip: str, port: int, page: str) -> str:
    words = t("commands.serving", url=address(ip, port) + page, path=folder)
    if is_loopback(ip):
        return words
    urls = [address(other, port) for other in reachable_at(ip)]
    return f"{words}\n\n{t('show.open_to_all', n=MOST_KERNELS, urls=urls)}"


def serve(folder: Path, ip: str, port: int, browser: bool) -> None:
    isolate(folder)
    from tornado.web import RedirectHandler
    from traitlets.config import Config
    from voila.app import Voila

    page = f"/voila/render/{quote(first_page())}"

    class Show(Voila):  # type: ignore[misc]
        def init_handlers(self) -> list[Any]:
            return [("/", RedirectHandler, {"url": page, "permanent": False}), *super().init_handlers()]

        def listen(self) -> None:
            print(greeting(folder, ip, port, page), flush=True)
            super().listen()

        def launch_browser(self) -> None:
            Thread(target=webbrowser.open, args=[address(ip, port) + page], daemon=True).start()

    # Windows' registry may say otherwise, and browsers then refuse the files.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")

    culling = {"cull_idle_timeout": ABANDONED_AFTER, "cull_interval": 60, "transport_encryption": "auto"}
    listening = {"ip": ip, "port": port, "open_browser": browser, "log_level": "ERROR"}
    config = Config(configuration() | {"MappingKernelManager": culling, "Voila": listening})
    config.VoilaConfiguration.multi_kernel_manager_class = "workshop.hosts.voila.kernels.PageKernels"
    config.PageKernels.most = MOST_KERNELS
    app = Show.instance(config=config)
    app.initialize([str(folder)])
    logging.getLogger("tornado").setLevel(logging.ERROR)
    app.start()
