"""What the three stores have in common: SQLite, a folder on disk, and a browser's files."""

from contextlib import closing

import pytest

from tests.web.tab import Tab
from workshop import GameError
from workshop.storage import sqlite
from workshop.storage.folder import BrowserFiles, DiskFiles, FolderStore, keys_of, path_of


@pytest.fixture(params=["sqlite", "disk", "browser"])
def store(request, tmp_path):
    if request.param == "sqlite":
        with closing(sqlite.SqliteStore(tmp_path / "class.db")) as store:
            yield store
    else:
        yield FolderStore(DiskFiles(tmp_path) if request.param == "disk" else BrowserFiles())


def read(store, prefix):
    found = {}
    store.read(prefix, int, found.__setitem__)
    return found


def refuse(rows):
    raise GameError("The disk is full.")


def test_a_prefix_finds_its_own_records_and_no_others(store):
    store.write({"work:a:1": 1, "work:ab:1": 2, "work:a:é": 3, "work:a:gone": 4, "game:a:1": 5})
    store.write({"work:a:gone": None, "work:a:1": 0, "work:never:1": None})
    assert read(store, "work:a:") == {"1": 0, "é": 3}
    assert sorted(store.keys("")) == ["game:a:1", "work:a:1", "work:a:é", "work:ab:1"]
    assert [store.row(key) for key in ("work:ab:1", "work:a:gone", "work:a")] == ["2", None, None]
    assert not store.damaged


def test_what_the_disk_refused_is_read_like_the_rest_and_written_later(store, monkeypatch):
    store.write({"n:1": 1, "n:2": 2})
    with monkeypatch.context() as patch:
        patch.setattr(store, "put", refuse)
        store.write({"n:1": None, "n:3": 3})
        assert read(store, "n:") == {"2": 2, "3": 3}
        assert store.get("n:1", int) is None
        assert store.trouble == "The disk is full."
        with pytest.raises(GameError, match="Nothing was erased"):
            store.erase_rows({"n:2": None})
    store.settle()
    assert sorted(store.stored_keys("n:")) == ["n:2", "n:3"]
    assert store.trouble == ""


def test_a_damaged_record_is_noted_until_it_is_written_again(store):
    store.write_rows({"n:1": "{", "n:2": '"text"', "n:3": "3"})
    assert read(store, "n:") == {"3": 3}
    assert store.damaged == {"n:1", "n:2"}
    store.write({"n:1": 1})
    assert store.damaged == {"n:2"}


def test_sqlite_finds_a_prefix_by_its_index(tmp_path):
    with closing(sqlite.SqliteStore(tmp_path / "class.db")) as store:
        plan = store.db.execute(f"EXPLAIN QUERY PLAN {sqlite.SELECT_KEYS}", ["a", "b"]).fetchall()
    assert "SEARCH" in str(plan)
    assert "SCAN" not in str(plan)


def test_a_statement_that_sqlite_rejects_is_not_called_damage(tmp_path, monkeypatch):
    with closing(sqlite.SqliteStore(tmp_path / "class.db")) as store:
        monkeypatch.setattr(sqlite, "INSERT", "SYNTAX OF A LATER VERSION")
        store.write({"n:1": 1})
        assert "syntax error" in store.trouble
        assert "damaged" not in store.trouble


def test_another_tabs_changes_are_added_and_named_but_replace_nothing_unsaved():
    store = FolderStore(files := BrowserFiles())
    files.load({path_of(f"n:{n}"): (str(n), 0) for n in range(4)})
    store.write({"n:0": 10})
    files.load({path_of("n:0"): ("20", 0), path_of("n:1"): None, path_of("n:2"): ("22", 0), "other.json": ("", 0)})
    assert read(store, "n:") == {"0": 10, "2": 22, "3": 3}
    assert keys_of(files.changed_elsewhere) == ["n:1", "n:2"]


def test_a_tab_reads_again_only_the_records_that_another_has_changed(monkeypatch):
    one = Tab().be("Léa").win("heads").win("difference").win("compare")
    two = Tab(one.storage).be("Tom").win("heads")
    one.ask()
    before = dict(one.storage)
    two.win("compare")
    changed = {path for path, file in one.storage.items() if file != before.get(path)}
    paths_read = set()
    files = one.session.files
    monkeypatch.setattr(files, "read", lambda path: paths_read.add(path) or files.files[path])
    one.ask()
    assert changed
    assert paths_read <= {*changed, path_of("settings:device")}
    assert one.be("Tom").stars() == two.stars() == 2
