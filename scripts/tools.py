"""Get the programs that the tests need and that pip does not bring."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

ROOT = Path(__file__).resolve().parents[1]
NODE = ROOT / "scripts/node"
NODE_MODULES = NODE / "node_modules"


def system_chromium() -> str | None:
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    return os.environ.get("SQP_CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


def apt_install(*packages: str) -> bool:
    """False where that is not ours to do: another system, or not root."""
    if not shutil.which("apt-get") or os.geteuid() != 0:
        return False
    quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    install = ["apt-get", "install", "-qq", "--yes", "--no-install-recommends", *packages]
    commands = (["apt-get", "update", "-qq"], install)
    return all(subprocess.run(command, env=quiet, stdout=subprocess.DEVNULL).returncode == 0 for command in commands)


def get_chromium() -> None:
    if system_chromium():
        return
    with sync_playwright() as playwright:
        if Path(playwright.chromium.executable_path).exists():
            return
    print("Installing Chromium for the browser tests.", flush=True)
    download = [sys.executable, "-m", "playwright", "install", "--with-deps", "chromium"]
    if not apt_install("chromium-headless-shell", "fonts-liberation") and subprocess.run(download).returncode:
        sys.exit("The tests need Chromium: install it, or set SQP_CHROMIUM to its path.")


def get_firefox() -> tuple[str, str]:
    """Firefox ESR, and its driver, which Debian lacks and conda-forge has."""
    if not shutil.which("firefox-esr") and not apt_install("firefox-esr", "fonts-liberation"):
        sys.exit("This needs Firefox ESR, as `firefox-esr`.")
    prefix = Path(sys.prefix) / "geckodriver"
    driver = shutil.which("geckodriver") or str(prefix / "bin/geckodriver")
    create = ["micromamba", "create", "--yes", "--quiet", "--prefix", str(prefix), "-c", "conda-forge", "geckodriver"]
    if not Path(driver).exists() and (not shutil.which("micromamba") or subprocess.run(create).returncode):
        sys.exit("This needs geckodriver: put it on PATH, or install micromamba, which can fetch it.")
    return str(shutil.which("firefox-esr")), driver


def get_webkit() -> str:
    """The driver of WebKitGTK, which finds its own browser."""
    present = shutil.which("WebKitWebDriver") and shutil.which("Xvfb")
    if not present and not apt_install("webkit2gtk-driver", "xvfb", "fonts-liberation"):
        sys.exit("This needs Debian's webkit2gtk-driver and xvfb.")
    return str(shutil.which("WebKitWebDriver"))


def get_node_packages() -> None:
    """JupyterHub's proxy, axe-core and the checkers of JavaScript, as package-lock.json pins them."""
    if not (shutil.which("node") and shutil.which("npm")) and not apt_install("nodejs", "npm"):
        sys.exit("The tests need Node.js and npm, for JupyterHub's proxy: install them from https://nodejs.org.")
    lock, installed = NODE / "package-lock.json", NODE_MODULES / ".package-lock.json"
    if installed.exists() and installed.stat().st_mtime >= lock.stat().st_mtime:
        return
    print("Installing the packages of package-lock.json.", flush=True)
    if subprocess.run([shutil.which("npm") or "npm", "ci", "--no-audit", "--loglevel=error"], cwd=NODE).returncode:
        sys.exit("`npm ci` failed, for the reason above.")


if __name__ == "__main__":
    get_chromium()
    get_node_packages()
