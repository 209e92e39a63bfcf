/**
 * Keeps Python's data folder in IndexedDB, a record for each file. Only the files that changed are written,
 * and a tab reads them all again once another has written: two tabs lose nothing.
 */

/** @typedef {Record<string, [text: string, changed: number] | null>} Files By path; null for one that is gone. */

const VERSION = 1;
const REVISION = ""; // the key of a number that every write changes

/** @param {IDBRequest} request @returns {Promise<any>} */
const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function openDatabase() {
  const request = indexedDB.open("six-qui-prend", VERSION);
  request.onupgradeneeded = () => request.result.createObjectStore("files");
  /** @type {IDBDatabase} */
  const database = await result(request);
  database.onversionchange = () => database.close(); // a newer edition, in another tab
  return database;
}

/** @param {() => void} refused Called once, at the first failure. From then on nothing is read or written. */
export function openStorage(refused) {
  /** @type {Promise<IDBDatabase> | undefined} */
  let database = openDatabase();
  /** The revision that Python's folder is a copy of. @type {number | undefined} */
  let known = -1;

  /**
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(store: IDBObjectStore, current: boolean) => Promise<T>} work
   */
  async function transact(mode, work) {
    if (!database) return;
    try {
      const store = (await database).transaction("files", mode).objectStore("files");
      const revision = await result(store.get(REVISION));
      const current = revision === known;
      known = revision;
      return await work(store, current);
    } catch (error) {
      console.warn(error);
      database = undefined;
      refused();
    }
  }

  return {
    /** Every file, unless Python has them already. @returns {Promise<Files | undefined>} */
    news: () =>
      transact("readonly", async (store, current) => {
        if (current) return;
        const files = IDBKeyRange.lowerBound(REVISION, true);
        const [paths, contents] = await Promise.all([result(store.getAllKeys(files)), result(store.getAll(files))]);
        return Object.fromEntries(
          paths.map((/** @type {string} */ path, /** @type {number} */ n) => [path, contents[n]]),
        );
      }),
    /** @param {Files} files */
    write: (files) =>
      transact("readwrite", (store, current) => {
        for (const [path, file] of Object.entries(files)) {
          if (file) store.put(file, path);
          else store.delete(path);
        }
        const revision = Math.random();
        store.put(revision, REVISION);
        known = current ? revision : -1;
        return new Promise((resolve, reject) => {
          store.transaction.oncomplete = resolve;
          store.transaction.onabort = () => reject(store.transaction.error);
        });
      }),
  };
}
