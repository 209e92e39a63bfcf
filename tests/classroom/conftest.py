import pytest

from workshop.school import host
from workshop.school.school import School
from workshop.screens.leader.dashboard import Dashboard
from workshop.storage.sqlite import SqliteStore


@pytest.fixture
def reopen(tmp_path):
    """Starts the school, or stops it and starts it again."""
    stores = []

    def reopen(on_hub=False):
        if stores:
            stores.pop().close()
        stores.append(SqliteStore(tmp_path / "class.db"))
        return School(stores[0], host.on_hub() if on_hub else host.with_tablets("http://127.0.0.1:8800"))

    yield reopen
    for store in stores:
        store.close()


@pytest.fixture
def school(reopen):
    return reopen()


@pytest.fixture
def desk(school):
    return Dashboard(school, key="window")
