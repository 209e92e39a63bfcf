"""The same notebooks with no code on screen, through Voilà."""

import logging
import os
from pathlib import Path
from typing import Any
from urllib.parse import quote

from sqp_widgets import art
from workshop.hosts.lab.server import isolate
from workshop.hosts.network import address
from workshop.storage.kit import first_page
from workshop.support.locales import language, t

WIDGETS = art.FOLDER / "jupyter"
ABANDONED_AFTER = 600  # seconds without a page, before a kernel is ended


def configuration() -> dict[str, Any]:
    """For Voilà, alone or inside a Jupyter server."""
    os.environ["JUPYTER_PATH"] = os.pathsep.join(filter(None, [str(WIDGETS / "share"), os.environ.get("JUPYTER_PATH")]))
    style = art.read("jupyter/lab/six-qui-prend/static/page.css") + art.read("screen/banner.css")
    ours = {"style": style, "mascot": art.mascot(), "language": language()}
    ours |= {"script": art.script("jupyter/voila.js"), "lost": t("screens.lost"), "reload": t("screens.reload")}
    widgets = ["anywidget", "@jupyter-widgets/jupyterlab-manager", "@voila-dashboards/widgets-manager8"]
    settings = {
        "template": "six-qui-prend",
        "classic_tree": True,
        "extension_allowlist": widgets,
    }
    return {"VoilaConfiguration": settings | {"resources": {"sqp": ours}}}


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
            print(t("commands.serving", url=address(ip, port) + page, path=folder), flush=True)
            super().listen()

    culling = {"cull_idle_timeout": ABANDONED_AFTER, "cull_interval": 60, "transport_encryption": "auto"}
    listening = {"ip": ip, "port": port, "open_browser": browser, "log_level": "ERROR"}
    config = Config(configuration() | {"MappingKernelManager": culling, "Voila": listening})
    config.VoilaConfiguration.multi_kernel_manager_class = "workshop.hosts.voila.spare_kernel.SpareKernelManager"
    app = Show.instance(config=config)
    app.initialize([str(folder)])
    logging.getLogger("tornado").setLevel(logging.ERROR)
    app.start()
