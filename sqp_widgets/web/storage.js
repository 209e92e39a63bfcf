/**
 * Saves Python's data folder in IndexedDB, a record for each file. Each write has a revision number, which is noted
 * for each path that it changes. So a tab reads again only what other tabs have changed, and two tabs lose nothing.
 */

/** @typedef {[text: string, changed: number] | null} File Null for one that was removed. */
/** @typedef {Record<string, File>} Files By path. */

const VERSION = 2; // version 1 noted no revisions; an edition that knows only that one can no longer open the database
const RETRY_MS = 5000;
const RETRY_SPACING = 100; // a write that failed waits at least this many times what it took
const FEW_FILES = 100; // so few unsaved files cost little to try again after each write

/** @param {IDBRequest} request @returns {Promise<any>} */
const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @param {IDBTransaction} transaction */
const completion = (transaction) =>
  new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });

async function openDatabase() {
  const request = indexedDB.open("six-qui-prend", VERSION);
  request.onupgradeneeded = ({ oldVersion }) => {
    const files = oldVersion ? request.transaction?.objectStore("files") : request.result.createObjectStore("files");
    files?.delete(""); // where version 1 had a number that every write changed
    request.result.createObjectStore("revisions", { keyPath: "path" }).createIndex("revision", "revision");
  };
  /** @type {IDBDatabase} */
  const database = await result(request);
  database.onversionchange = () => database.close(); // a newer edition, in another tab
  return database;
}

/** @param {IDBTransaction} transaction @returns {Promise<number>} */
async function latestRevision(transaction) {
  const last = await result(transaction.objectStore("revisions").index("revision").openKeyCursor(null, "prev"));
  return last?.key ?? 0;
}

/** @param {IDBTransaction} transaction @returns {Promise<[string, File][]>} */
async function allFiles(transaction) {
  const store = transaction.objectStore("files");
  const [paths, files] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
  return paths.map((/** @type {string} */ path, /** @type {number} */ n) => [path, files[n]]);
}

/** @param {IDBTransaction} transaction @param {number} revision @returns {Promise<[string, File][]>} */
async function filesChangedAfter(transaction, revision) {
  const later = IDBKeyRange.lowerBound(revision, true);
  /** @type {string[]} */
  const paths = await result(transaction.objectStore("revisions").index("revision").getAllKeys(later));
  const files = await Promise.all(paths.map((path) => result(transaction.objectStore("files").get(path))));
  return paths.map((path, n) => [path, files[n] ?? null]);
}

/** @param {IDBTransaction} transaction @param {Map<string, File>} files @param {number} revision */
function putFiles(transaction, files, revision) {
  for (const [path, file] of files) {
    if (file) transaction.objectStore("files").put(file, path);
    else transaction.objectStore("files").delete(path);
    transaction.objectStore("revisions").put({ path, revision });
  }
}

/**
 * @param {(failing: boolean) => void} tell Called when something could not be read or saved, and when all is well
 *   again. Meanwhile the files that were refused stay in memory, and are tried again.
 */
export function openStorage(tell) {
  /** @type {IDBDatabase | undefined} */
  let database;
  /** The latest revision that this tab has read, once it has read any. @type {number | undefined} */
  let known;
  /** What other tabs have written, and Python has not been given yet. @type {Map<string, File>} */
  const unseen = new Map();
  /** What Python has written, and the browser has refused. @type {Map<string, File>} */
  const refused = new Map();
  let failing = false;
  let askedToPersist = false;
  let retryIsDue = false;
  /** @type {Promise<unknown>} */
  let queue = Promise.resolve();

  /**
   * One job at a time, as a retry may come in the middle of a request.
   * @template T
   * @param {() => Promise<T>} job
   */
  function inTurn(job) {
    const outcome = queue.then(job);
    queue = outcome;
    return outcome;
  }

  /**
   * Reads what other tabs have changed, then writes `files`, in one transaction.
   * @param {Map<string, File>} files
   */
  async function exchange(files) {
    database ??= await openDatabase();
    const transaction = database.transaction(["files", "revisions"], files.size ? "readwrite" : "readonly");
    const latest = await latestRevision(transaction);
    if (latest !== known) {
      const changes = await (known === undefined ? allFiles(transaction) : filesChangedAfter(transaction, known));
      for (const [path, file] of changes) {
        unseen.set(path, file);
        refused.delete(path); // trying it again would roll the other tab's work back
      }
      known = latest;
    }
    if (!files.size) return;
    putFiles(transaction, files, latest + 1);
    await completion(transaction);
    known = latest + 1;
  }

  /**
   * Gives whether it worked. It tries twice, with a new connection: WebKit closes that of a tab in the background.
   * @param {Map<string, File>} files
   */
  async function tryExchange(files) {
    for (let tries = 0; tries < 2; tries++) {
      try {
        await exchange(files);
        return true;
      } catch (error) {
        console.warn(error);
        if (/** @type {Error | null} */ (error)?.name === "QuotaExceededError") break;
        database?.close();
        database = undefined;
      }
    }
    return false;
  }

  /** @param {boolean} worked */
  function report(worked) {
    const failed = !worked || refused.size > 0;
    if (failed !== failing) tell(failed);
    failing = failed;
  }

  /** @param {Map<string, File>} files New ones, or `refused` itself. */
  async function save(files) {
    const began = performance.now();
    const worked = await tryExchange(files);
    for (const [path, file] of files) {
      unseen.delete(path);
      if (worked) refused.delete(path);
      else refused.set(path, file);
    }
    report(worked);
    if (worked || retryIsDue) return;
    retryIsDue = true;
    setTimeout(retry, Math.max(RETRY_MS, RETRY_SPACING * (performance.now() - began)));
  }

  function retry() {
    retryIsDue = false;
    inTurn(() => save(refused));
  }

  return {
    /** Every file at first, then those that other tabs have changed, if any. @returns {Promise<Files | undefined>} */
    news: () =>
      inTurn(async () => {
        // A drop that passed the quota is left to the timer, or it would be tried again at every tap.
        if (refused.size && refused.size <= FEW_FILES) await save(refused);
        else report(await tryExchange(new Map()));
        const files = unseen.size ? Object.fromEntries(unseen) : undefined;
        unseen.clear();
        return files;
      }),
    /** They are saved when this resolves, unless `tell` was called. @param {Files} files */
    write(files) {
      // So that a browser short of room does not erase it. Not before there is work to save, as Firefox asks the user.
      if (!askedToPersist) navigator.storage?.persist?.().catch(console.warn);
      askedToPersist = true;
      return inTurn(() => save(new Map(Object.entries(files))));
    },
  };
}
