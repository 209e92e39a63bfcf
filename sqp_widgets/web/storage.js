/**
 * Keeps Python's data folder in IndexedDB, a record for each file. Only the files that changed are written,
 * and a tab reads them all again once another has written: two tabs lose nothing.
 */

/** @typedef {Record<string, [text: string, changed: number] | null>} Files By path; null for one that is gone. */

const VERSION = 1;
const RETRY_MS = 5000;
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

/**
 * @param {(failing: boolean) => void} tell Called when saving stops working, and when it works again. Meanwhile the
 *   files that could not be written are kept, and tried again.
 */
export function openStorage(tell) {
  /** @type {IDBDatabase | undefined} */
  let database;
  /** The revision that Python's folder is a copy of. @type {number | undefined} */
  let known = -1;
  /** @type {Files} */
  const owed = {};
  let failing = false;
  let persisting = false;
  /** @type {number | undefined} */
  let retry;

  /**
   * Twice if need be, with a new connection: WebKit closes that of a tab in the background.
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(store: IDBObjectStore, revision: number | undefined) => Promise<T>} work
   */
  async function transact(mode, work) {
    for (const last of [false, true]) {
      try {
        database ??= await openDatabase();
        const store = database.transaction("files", mode).objectStore("files");
        const outcome = await work(store, await result(store.get(REVISION)));
        report(false);
        return outcome;
      } catch (error) {
        console.warn(error);
        database?.close();
        database = undefined;
        if (last) report(true);
      }
    }
  }

  /** @param {boolean} failed */
  function report(failed) {
    if (failed !== failing) tell(failed);
    failing = failed;
  }

  /** Gives whether nothing is owed any more. */
  async function settle() {
    clearTimeout(retry);
    if (!Object.keys(owed).length) return true;
    const written = await transact("readwrite", async (store, before) => {
      const files = Object.entries(owed);
      for (const [path, file] of files) {
        if (file) store.put(file, path);
        else store.delete(path);
      }
      const revision = Math.random();
      store.put(revision, REVISION);
      await new Promise((resolve, reject) => {
        store.transaction.oncomplete = resolve;
        store.transaction.onabort = () => reject(store.transaction.error);
      });
      known = before === known ? revision : -1;
      for (const [path, file] of files) if (owed[path] === file) delete owed[path];
      return true;
    });
    if (!written) retry = setTimeout(settle, RETRY_MS);
    return written;
  }

  return {
    /** Every file, unless Python has them already, or has some that they lack. @returns {Promise<Files | undefined>} */
    async news() {
      if (!(await settle())) return;
      return transact("readonly", async (store, revision) => {
        if (revision === known) return;
        const files = IDBKeyRange.lowerBound(REVISION, true);
        const [paths, contents] = await Promise.all([result(store.getAllKeys(files)), result(store.getAll(files))]);
        known = revision;
        return Object.fromEntries(
          paths.map((/** @type {string} */ path, /** @type {number} */ n) => [path, contents[n]]),
        );
      });
    },
    /** @param {Files} files */
    async write(files) {
      // So that a browser short of room does not erase it. Not before there is work to keep, as Firefox asks the user.
      if (!persisting) navigator.storage?.persist?.().catch(console.warn);
      persisting = true;
      Object.assign(owed, files);
      await settle();
    },
  };
}
