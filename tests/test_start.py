"""`start.py`: what it says when it cannot start. tests/system/starting.py has the starts that succeed."""

import os
import shutil
import socket
import subprocess
import sys
import threading
import venv
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from scripts import environment, installing
from scripts.environment import BASE, DEV, HUB, ROOT, WEB, Environment
from workshop.support.errors import CommandError


def start(folder, pretend="pass"):
    code = f"import runpy, sys; sys.path[0] = '.'; {pretend}; runpy.run_path('start.py', run_name='__main__')"
    return subprocess.run([sys.executable, "-c", code], cwd=folder, capture_output=True, text=True, input="")


@pytest.mark.parametrize(
    ("pretend", "words"),
    [
        ("sys.version_info = (3, 10, 0)", "Python 3.11"),
        ("sys.platform, sys.maxsize = 'win32', 2**31 - 1", "64-bit"),
        ("pass", "Extract All"),
    ],
)
def test_an_obstacle_is_named_with_no_other_file_at_hand(pretend, words, tmp_path):
    shutil.copy(ROOT / "start.py", tmp_path)
    done = start(tmp_path, pretend)
    assert done.returncode == 1 and words in done.stderr and "Traceback" not in done.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="no pseudo-terminal")
def test_a_double_clicks_window_stays_open(tmp_path):
    keyboard, terminal = os.openpty()
    command = [sys.executable, shutil.copy(ROOT / "start.py", tmp_path)]
    with subprocess.Popen(command, stdin=terminal, stderr=subprocess.PIPE) as process:
        assert any(b"Press Enter" in line for line in process.stderr)
        with pytest.raises(subprocess.TimeoutExpired):
            process.wait(0.2)
        os.write(keyboard, b"\n")
    assert process.returncode == 1
    os.close(keyboard)
    os.close(terminal)


def test_windows_and_macos_keep_the_environment_in_the_users_cache(monkeypatch, tmp_path):
    monkeypatch.setenv("LOCALAPPDATA", str(tmp_path))
    assert environment.usual_folder("win32").parent == tmp_path / "six-qui-prend"
    assert environment.usual_folder("darwin").parent == Path.home() / "Library/Caches/six-qui-prend"
    assert environment.usual_folder("linux") == ROOT / ".venv"
    monkeypatch.setattr(sys, "base_prefix", r"C:\Program Files\WindowsApps\PythonSoftwareFoundation.Python.3.13")
    assert environment.usual_folder("win32").parent == Path.home() / ".cache/six-qui-prend"


def test_the_kit_is_found_in_a_folder_with_accents_whatever_the_locale(tmp_path):
    kit, made = tmp_path / "Hélène’s Álbum", Environment(tmp_path / "environment")
    kit.mkdir()
    (kit / "found.py").touch()
    venv.create(made.folder, symlinks=sys.platform != "win32")
    (made.packages / "_six_qui_prend.pth").write_text(str(kit), encoding="utf-8")
    made.point_at(kit)
    assert (made.packages / "_six_qui_prend.pth").read_bytes().isascii()
    subprocess.run([made.bin / "python", "-c", "import found"], check=True)


def test_a_lock_is_installed_once_and_again_after_a_failure(monkeypatch, tmp_path):
    made, installed = Environment(tmp_path), []
    made.made.touch()

    def install(python, kit, lock, log):
        installed.append(lock.relative_to(kit).as_posix())
        if len(installed) == 1:
            raise CommandError

    monkeypatch.setattr(environment, "install", install)
    with pytest.raises(CommandError):
        made.prepare(HUB)
    for lock in (HUB, BASE, WEB, HUB, DEV, WEB):
        made.prepare(lock)
    assert installed == [HUB, HUB, WEB, DEV]


def test_a_second_double_click_leaves_the_first_alone(tmp_path):
    with Environment(tmp_path).alone(), pytest.raises(CommandError, match="another window"):
        Environment(tmp_path).prepare(BASE)


def test_a_folder_that_cannot_be_written_is_named(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(CommandError, match=r"Cannot install the workshop in .*file"):
        Environment(tmp_path / "file").prepare(BASE)


class Index(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(403 if "filtered" in self.path else 200)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write(b'<!DOCTYPE html><a href="cards-1.0-cp27-cp27m-win32.whl">cards</a>')


@pytest.mark.slow
@pytest.mark.parametrize(
    ("index", "words"),
    [
        ("{open}/filtered", "refused, by a filter"),
        ("{open}/simple", "does not exist for this Python"),
        ("{closed}/simple", "check the internet connection"),
    ],
)
def test_a_failed_install_names_its_cause(index, words, monkeypatch, tmp_path):
    """With the real pip, and an index on loopback."""
    for name in [name for name in os.environ if name.startswith("PIP_")]:
        monkeypatch.delenv(name)
    (tmp_path / "lock").write_text("cards==1.0")
    (tmp_path / "pyproject.toml").write_text('[build-system]\nrequires = ["cards==1.0"]\nbuild-backend = "cards"')
    with ThreadingHTTPServer(("127.0.0.1", 0), Index) as server, socket.socket() as closed:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        closed.bind(("127.0.0.1", 0))
        ports = {"open": server.server_port, "closed": closed.getsockname()[1]}
        url = "http://127.0.0.1:" + index.format(**ports)
        for name, value in {"INDEX_URL": url, "CONFIG_FILE": os.devnull, "RETRIES": "0"}.items():
            monkeypatch.setenv(f"PIP_{name}", value)
        with pytest.raises(CommandError, match=words):
            installing.install(Path(sys.executable), tmp_path, tmp_path / "lock", tmp_path / "install.log")
        server.shutdown()
    assert "cards" in (tmp_path / "install.log").read_text("utf-8")


@pytest.mark.parametrize(
    ("last_words", "cause"),
    [
        ("OSError: [Errno 28] No space left on device", "full"),
        ("OSError: [WinError 5] Accès refusé: 'C:\\x'", "denied"),
        ("OSError: [WinError 206] Nom de fichier ou extension trop long", "long_path"),
        ("SSLCertVerificationError(1, '[SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed", "certificate"),
        ("ProxyError('Cannot connect to proxy.')", "proxy"),
    ],
)
def test_a_hitch_of_the_network_does_not_hide_the_cause(last_words, cause):
    assert installing.cause(f"WARNING: Retrying after ReadTimeoutError\n{last_words}") == cause
    assert installing.cause("Something new") == "unknown"
