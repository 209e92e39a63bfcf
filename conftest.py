"""What holds for every test and notebook: English, a scratch folder, its markers, and the worker that runs it."""

import os
from functools import partialmethod
from tempfile import gettempdir

import pytest
from hypothesis import settings
from jupyter_client import KernelManager
from nbval.kernel import RunningKernel

from scripts.tools import NODE_MODULES
from workshop import set_language

pytest_plugins = ["tests.fixtures"]

MARKER_OF_FIXTURE = {"browser": "browser", "driver": "engines", "hub": "hub", "one_file": "web", "site": "web"}
SLOW = {"browser", "engines", "hub", "web", "install", "root"}
# Tests with one of these fixtures or markers share a worker, so that a server starts once. The longest come first.
# `lab` and `show` go together: Jupyter picks a kernel's TCP ports some time before it binds them.
GROUPS = {"lab": "kernels", "show": "kernels", "engines": "file", "one_file": "file", "site": "site", "hub": "hub"}

os.environ["PATH"] += os.pathsep + str(NODE_MODULES / ".bin")  # JupyterHub's proxy
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each kernel and each server would compile the kit again
os.environ["OPENBLAS_NUM_THREADS"] = "1"  # its idle threads would take the other worker's core
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

if os.name == "posix":  # the kernels that tests start themselves need no port
    sockets = f"{gettempdir()}/sqp-kernel-{os.getpid()}"
    KernelManager.__init__ = partialmethod(KernelManager.__init__, transport="ipc", ip=sockets)


@pytest.fixture(autouse=True)
def english_and_scratch_folder(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SQP_DATA", str(tmp_path / "data"))
    set_language("en")


@pytest.fixture(params=["fr", "en"])
def language(request, english_and_scratch_folder):
    set_language(request.param)
    return request.param


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Add the markers that a test's fixtures imply. Slow tests go first, so that the workers end together."""
    ranks = {}
    for item in items:
        fixtures = set(getattr(item, "fixturenames", ()))
        markers = {marker.name for marker in item.iter_markers()}
        markers |= {MARKER_OF_FIXTURE[name] for name in fixtures & MARKER_OF_FIXTURE.keys()}
        markers |= {"notebook"} if item.path.suffix == ".ipynb" else set()
        markers |= {"slow"} if item.path.parent.name == "corrected" else set()  # most of their cells are the pupils'
        markers |= {"slow"} if markers & SLOW and "smoke" not in markers else set()
        for name in markers - {marker.name for marker in item.iter_markers()}:
            item.add_marker(name)
        shared = next((name for name in GROUPS if name in fixtures | markers), None)
        item.add_marker(pytest.mark.xdist_group(GROUPS.get(shared, item.nodeid.partition("::")[0])))
        ranks[item] = [*GROUPS, None].index(shared), not markers & {"slow", "smoke"}
    items.sort(key=ranks.get)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_setup(item):
    with pytest.MonkeyPatch.context() as patch:
        if item.path.suffix == ".ipynb":  # nbval starts its kernel here, and uses no fixture
            folder = str(item.config._tmp_path_factory.mktemp("notebook"))
            patch.setenv("SQP_DATA", folder)
            patch.setattr("nbval.plugin.RunningKernel", lambda name, cwd, **more: RunningKernel(name, folder, **more))
        return (yield)
