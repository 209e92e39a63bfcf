"""storage.js on a real IndexedDB, which is made to fail. Each call of `openStorage` stands for a tab."""

import pytest

from sqp_widgets import art

ORIGIN = "http://127.0.0.1"
SETTING = """
    const { openStorage } = await import(url);
    const told = [];
    const tab = openStorage((failing) => told.push(failing));
    const other = openStorage(() => {});
    const stored = async () => (await openStorage(() => {}).news()) ?? {};
    const { put } = IDBObjectStore.prototype;
    const refuse = () => {
        IDBObjectStore.prototype.put = function (...all) { put.apply(this, all); this.transaction.abort() };
    };
    const accept = () => { IDBObjectStore.prototype.put = put };
"""


@pytest.fixture
def run(page):
    page.route("**/blank", lambda route: route.fulfill(content_type="text/html", body=""))
    page.goto(f"{ORIGIN}/blank")
    url = art.data_url(art.script("web/storage.js"), "text/javascript")
    return lambda steps: page.evaluate(f"async (url) => {{ {SETTING} {steps} }}", url)


def test_saving_goes_on_after_an_error_and_what_was_refused_is_written(run):
    steps = """
        let connection, asked = 0;
        const seen = {}, { transaction } = IDBDatabase.prototype;
        IDBDatabase.prototype.transaction = function (...all) { return transaction.apply((connection = this), all) };
        navigator.storage.persist = async () => asked++;
        await tab.news();

        connection.close();  // as WebKit does in the background
        await tab.write({ a: ["1", 0] });
        seen.closed = [Object.keys(await stored()), [...told]];

        refuse();
        await tab.write({ a: null, b: ["2", 0] });
        await tab.write({ c: ["3", 0] });
        accept();
        seen.failing = [Object.keys(await stored()), [...told]];

        await other.write({ d: ["another tab's", 0] });
        seen.mended = [Object.keys(await tab.news()), Object.keys(await stored()), told];
        return { ...seen, asked };"""
    assert run(steps) == {
        "closed": [["a"], []],
        "failing": [["a"], [True]],
        "mended": [["d"], ["b", "c", "d"], [True, False]],
        "asked": 2,  # once in each tab that wrote
    }


def test_a_tab_reads_only_what_others_have_changed_even_across_a_write_of_its_own(run):
    steps = """
        await other.write({ same: ["1", 0], edited: ["1", 0], removed: ["1", 0] });
        const first = Object.keys(await tab.news());
        await other.write({ edited: ["2", 0], removed: null });
        await tab.write({ mine: ["1", 0] });
        await other.write({ added: ["1", 0] });
        return [first, await tab.news(), await tab.news()];"""
    changes = {"edited": ["2", 0], "removed": None, "added": ["1", 0]}
    assert run(steps) == [["edited", "removed", "same"], changes, None]


def test_a_refused_write_does_not_later_roll_back_another_tabs(run):
    steps = """
        await tab.news();
        refuse();
        await tab.write({ game: ["turn 2", 0] });
        accept();
        await other.write({ game: ["turn 5", 0] });
        return [await tab.news(), await stored(), told];"""
    assert run(steps) == [{"game": ["turn 5", 0]}, {"game": ["turn 5", 0]}, [True, False]]


def test_after_a_drop_past_the_quota_answers_are_saved_alone_and_undoing_it_ends_the_warning(run, page):
    page.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", {"origin": ORIGIN, "quotaSize": 500_000})
    steps = """
        const noise = () => crypto.getRandomValues(new Uint32Array(500)).join();
        const paths = Array.from({ length: 400 }, (_, n) => `drop/${n}`);
        await tab.write(Object.fromEntries(paths.map((path) => [path, [noise(), 0]])));
        let puts = 0;
        IDBObjectStore.prototype.put = function (...all) { puts += this.name === "files"; return put.apply(this, all) };
        await tab.news();
        await tab.write({ answer: ["1", 0] });
        const afterAnswer = [puts, Object.keys(await stored()), [...told]];
        await tab.write(Object.fromEntries(paths.map((path) => [path, null])));
        return [afterAnswer, told];"""
    assert run(steps) == [[1, ["answer"], [True]], [True, False]]


def test_the_released_database_opens_whole_and_the_released_edition_can_no_longer_write_to_it(run):
    steps = """
        const openAsReleased = () => new Promise((resolve) => {
            const request = indexedDB.open("six-qui-prend", 1);
            request.onupgradeneeded = () => {
                const files = request.result.createObjectStore("files");
                files.put(0.25, "");
                files.put(["{}", 7], "school-3/group/1.json");
            };
            request.onsuccess = () => resolve(request.result.close());
            request.onerror = () => resolve(request.error.name);
        });
        await openAsReleased();
        return [await tab.news(), await openAsReleased(), told];"""
    assert run(steps) == [{"school-3/group/1.json": ["{}", 7]}, "VersionError", []]
