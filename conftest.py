"""Every test, and every kernel that nbval starts, speaks English and keeps its files in a scratch folder."""

import os
from functools import partialmethod
from tempfile import gettempdir

import pytest
from hypothesis import settings
from jupyter_client import KernelManager

from workshop import set_language

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# Jupyter picks a kernel's ports some seconds before it binds them, so the other group of tests could be given the same.
if os.name == "posix":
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
    """Two groups of about the same length. Only the servers of `pages` give their kernels TCP ports."""
    for item in items:
        pages = item.path.parent.name == "browser" and item.path.name != "test_hub.py"
        item.add_marker(pytest.mark.xdist_group("pages" if pages else "others"))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_setup(item):
    with pytest.MonkeyPatch.context() as patch:
        if item.path.suffix == ".ipynb":  # nbval starts its kernel here, and uses no fixture
            patch.setenv("SQP_DATA", str(item.config._tmp_path_factory.mktemp("notebook")))
        return (yield)
