"""`sqp-singleuser`: one pupil's server. The Hub starts it in the pupil's own account or container."""

import argparse
import json
import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote

from jinja2 import Environment, FileSystemLoader
from jupyter_server.base.handlers import JupyterHandler
from jupyterhub.singleuser.extension import JupyterHubSingleUser
from tornado.web import authenticated

from workshop.classroom.hub import PAGES, in_bytes, page_words
from workshop.classroom.hub.open_page import report_pages
from workshop.hosts.lab import server as lab
from workshop.hosts.notebook.class_server import hub_service
from workshop.hosts.voila import show
from workshop.storage import kit
from workshop.support import locales
from workshop.support.errors import Refusal
from workshop.support.files import write_bytes
from workshop.support.locales import language, t

FOLDER = "six-qui-prend"
DASHBOARD_NOTEBOOK = {
    "cells": [
        {
            "cell_type": "code",
            "id": "dashboard",
            "source": "from workshop import dashboard\n\ndashboard()",
            "execution_count": None,
            "metadata": {},
            "outputs": [],
        }
    ],
    "metadata": {"kernelspec": {"name": "python3", "display_name": "Python 3"}},
    "nbformat": 4,
    "nbformat_minor": 5,
}


class CleanCopy(JupyterHandler):
    """A page that asks, then puts the pupil's edited notebooks aside and copies new ones."""

    def initialize(self, folder: Path) -> None:
        self.folder = folder

    def page(self, outcome: str = "") -> None:
        template = Environment(loader=FileSystemLoader(PAGES / "any"), autoescape=True).get_template("sqp-clean.html")
        words = page_words(language())
        self.finish(template.render(sqp=words, outcome=outcome, xsrf=self.xsrf_token.decode(), back=self.base_url))

    @authenticated
    def get(self) -> None:
        self.page()

    @authenticated
    def post(self) -> None:
        try:
            aside = kit.copy_to(self.folder, reset=True)
        except Refusal as refusal:
            self.log.error(refusal)
            self.page(t("hub.page.broken"))
        else:
            self.page(t("hub.cleaned", folder=t("pages.put_aside")) if aside else t("hub.already_clean"))


class DashboardLink(JupyterHandler):
    """It opens the dashboard alone on a page, from a notebook of one cell."""

    def initialize(self, folder: Path) -> None:
        self.folder = folder

    @authenticated
    def get(self) -> None:
        path = self.folder / f"{t('room.dashboard')}.ipynb"
        if not path.exists():
            write_bytes(path, json.dumps(DASHBOARD_NOTEBOOK).encode())
        self.redirect(f"{self.base_url}voila/render/{FOLDER}/{quote(path.name)}")


def set_kernels_environment(options: argparse.Namespace) -> None:
    os.environ["SQP_CLASS_URL"] = f"{options.class_url.rstrip('/')}/" if options.class_url else ""
    os.environ["PYTHONSTARTUP"] = str(Path(__file__).with_name("kernel_startup.py"))
    if options.memory:
        os.environ["SQP_MEMORY"] = str(options.memory)
        os.environ["SQP_MEMORY_FULL"] = t("hub.memory_full", size=options.memory // 2**20)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # NumPy would take every core, and memory for each


def main() -> None:
    parser = argparse.ArgumentParser(allow_abbrev=False)
    parser.add_argument("--lang", choices=locales.LANGUAGES, default=language())
    parser.add_argument("--no-code", action="store_true")
    parser.add_argument("--class-url", default="")
    parser.add_argument("--memory", type=in_bytes, default=0)
    options, from_the_hub = parser.parse_known_args()
    locales.choose(options.lang)
    root = Path(os.environ.get("JUPYTERHUB_ROOT_DIR") or Path.cwd()).expanduser()
    folder = root / FOLDER
    try:
        kit.copy_to(folder)
    except Refusal as refusal:  # the pupil's work must stay within reach
        print(refusal, file=sys.stderr)
    arguments = lab.options(lab.isolate(folder), compress=True)
    arguments.append("--ServerApp.kernel_manager_class=workshop.classroom.hub.kernels.LimitedKernels")
    arguments.append(f"--LimitedKernels.memory={options.memory}")
    set_kernels_environment(options)
    for name, value in show.configuration()["VoilaConfiguration"].items():
        arguments.append(f"--VoilaConfiguration.{name}={value}")
    if options.no_code:  # each page has a kernel of its own, which nobody can come back to
        arguments.append(f"--MappingKernelManager.cull_idle_timeout={show.ABANDONED_AFTER}")
    view = "voila/render" if options.no_code else "doc/tree"
    arguments += [f"--ServerApp.default_url=/{view}/{FOLDER}/{quote(kit.first_page())}", f"--ServerApp.root_dir={root}"]
    # Jupyter picks a kernel's ports some seconds before it binds them, so a class that starts at once can be given
    # one twice, and a kernel dies. Sockets in a folder cannot clash. Their path must be short, which a home may not be.
    with TemporaryDirectory(prefix="sqp-") as sockets:
        os.environ["JUPYTER_RUNTIME_DIR"] = sockets
        server = JupyterHubSingleUser.initialize_server([*arguments, "--KernelManager.transport=ipc", *from_the_hub])
        pages = {"clean-copy": CleanCopy, "dashboard": DashboardLink}
        routes = [(server.base_url + name, handler, {"folder": folder}) for name, handler in pages.items()]
        server.web_app.add_handlers(".*", routes)
        if class_server := hub_service():
            server.io_loop.add_callback(report_pages, server, class_server)
        server.io_loop.add_callback(server.kernel_manager.start_ahead, FOLDER)
        server.start()
