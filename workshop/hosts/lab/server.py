"""JupyterLab, set up for children, with settings of its own."""

import json
import os
import warnings
from pathlib import Path
from typing import Any
from urllib.parse import quote

from sqp_widgets import art
from workshop.hosts.network import address
from workshop.storage.backup import LARGEST_BACKUP
from workshop.storage.kit import first_page
from workshop.support.files import HIDDEN_FOLDER, write_bytes
from workshop.support.locales import language, t


def isolate(folder: Path) -> Path:
    """Neither read nor change the user's own Jupyter settings. Gives the folder of ours."""
    settings = folder / HIDDEN_FOLDER / "jupyter" / language()
    os.environ |= {
        "JUPYTER_CONFIG_DIR": str(settings),
        "JUPYTER_PREFER_ENV_PATH": "1",
        "SQP_LANG": language(),
    }
    os.environ["PYTHONSTARTUP"] = str(Path(__file__).with_name("kernel_startup.py"))
    warnings.showwarning = lambda *_, **__: None  # Jupyter's deprecations are not a teacher's concern
    return settings


def overrides() -> dict[str, Any]:
    """JupyterLab's settings, here and in the site's JupyterLite."""
    return {
        "@jupyterlab/translation-extension:plugin": {"locale": t("pages.lab_locale")},
        "@jupyterlab/apputils-extension:notification": {"fetchNews": "false", "checkForUpdates": False},
        "@jupyterlab/apputils-extension:themes": {"adaptive-theme": True},
        "@jupyterlab/docmanager-extension:plugin": {"defaultViewers": {"markdown": "Markdown Preview"}},
        "@jupyterlab/statusbar-extension:plugin": {"visible": False},
        "@jupyterlab/notebook-extension:tracker": {
            "autoStartDefaultKernel": True,
            "codeCellConfig": {"lineNumbers": True},  # errors and checks name a line
            "showEditorForReadOnlyMarkdown": False,
            "windowingMode": "none",
            "scrollPastEnd": False,
        },
    }


def options(settings: Path, compress: bool = False) -> list[str]:
    """No prompt, no outside look-up, the user's language, and the extension that wakes our notebooks."""
    write_bytes(settings / "overrides.json", json.dumps(overrides()).encode())
    # The `web` extra brings an extension that fails here, even when disabled. An empty one of its name hides it.
    empty = {"name": "@jupyterlite/pyodide-kernel-extension", "version": "0"}
    write_bytes(settings / "hiding/jupyterlite/package.json", json.dumps(empty).encode())
    no_mathjax_from_afar = {"mathjax_url": None, "mathjax_config": None}  # for Voilà's pages, in the same server
    web = {"page_config_data": {"buildCheck": False, "buildAvailable": False}, **no_mathjax_from_afar}
    traffic = {"compress_response": compress, "websocket_max_message_size": 2 * LARGEST_BACKUP}  # for a dashboard
    return [
        f"--ServerApp.tornado_settings={web | traffic}",
        f"--LabApp.app_settings_dir={settings}",
        f"--LabApp.user_settings_dir={settings / 'user-settings'}",
        f"--LabApp.workspaces_dir={settings / 'workspaces'}",
        f"--LabApp.extra_labextensions_path={art.FOLDER / 'jupyter/lab'}",
        f"--LabApp.extra_labextensions_path={settings / 'hiding'}",
        "--MappingKernelManager.transport_encryption=auto",
        "--LabApp.news_url=None",
        "--LabApp.extension_manager=readonly",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    ]


def serve(folder: Path, ip: str, port: int, browser: bool) -> None:
    settings = isolate(folder)
    from jupyterlab.labapp import LabApp

    token = os.environ.get("JUPYTER_TOKEN") or os.urandom(24).hex()
    page = f"/doc/tree/{quote(first_page())}"
    arguments = [
        *options(settings),
        f"--LabApp.default_url={page}",
        "--ServerApp.kernel_manager_class=workshop.hosts.lab.kernels.LeftKernels",
        f"--IdentityProvider.token={token}",
        f"--ServerApp.root_dir={folder}",
        f"--ServerApp.ip={ip}",
        f"--ServerApp.port={port}",
        "--ServerApp.port_retries=0",
        "--ServerApp.answer_yes=True",
        "--Application.log_level=ERROR",
        "--allow-root",
        *([] if browser else ["--no-browser"]),
    ]
    print(t("commands.serving", url=f"{address(ip, port)}{page}?token={token}", path=folder), flush=True)
    LabApp.launch_instance(arguments)  # type: ignore[no-untyped-call]
