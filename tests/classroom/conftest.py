import pytest

from workshop.school.school import School
from workshop.screens.leader.dashboard import Dashboard
from workshop.storage.class_store import Store


@pytest.fixture
def reopen(tmp_path):
    """Starts the school, or stops it and starts it again."""
    stores = []

    def reopen(address="http://127.0.0.1:8800"):
        if stores:
            stores.pop().close()
        stores.append(Store(tmp_path / "class.db"))
        return School(stores[0], address)

    yield reopen
    for store in stores:
        store.close()


@pytest.fixture
def school(reopen):
    return reopen()


@pytest.fixture
def desk(school):
    return Dashboard(school, key="window")
