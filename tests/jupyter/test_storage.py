"""storage.js on a real IndexedDB that is made to fail."""

from sqp_widgets import art

SCENARIO = """async (url) => {
    const { openStorage } = await import(url);
    const [told, seen] = [[], {}];
    let connection, asked = 0;
    const { transaction } = IDBDatabase.prototype, { put } = IDBObjectStore.prototype;
    IDBDatabase.prototype.transaction = function (...all) { return transaction.apply((connection = this), all) };
    navigator.storage.persist = async () => asked++;
    const storage = openStorage((failing) => told.push(failing));
    const stored = async () => Object.keys(await openStorage(() => {}).news());
    await storage.news();

    connection.close();  // as WebKit does in the background
    await storage.write({ a: ["1", 0] });
    seen.closed = [await stored(), [...told]];

    IDBObjectStore.prototype.put = function (...all) { put.apply(this, all); this.transaction.abort() };
    await storage.write({ a: null, b: ["2", 0] });
    await storage.write({ c: ["3", 0] });
    IDBObjectStore.prototype.put = put;
    seen.failing = [await stored(), [...told]];

    await openStorage(() => {}).write({ d: ["another tab's", 0] });
    seen.mended = [Object.keys(await storage.news()), told];
    return { ...seen, asked };
}"""


def test_saving_goes_on_after_an_error_and_what_was_owed_is_written(page):
    page.route("**/blank", lambda route: route.fulfill(content_type="text/html", body=""))
    page.goto("http://127.0.0.1/blank")
    assert page.evaluate(SCENARIO, art.data_url(art.script("web/storage.js"), "text/javascript")) == {
        "closed": [["a"], []],
        "failing": [["a"], [True]],
        "mended": [["b", "c", "d"], [True, False]],
        "asked": 2,  # once in each tab that wrote
    }
