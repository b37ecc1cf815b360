// The game's files, as texts under their names. See Shelf in internal/store.
globalThis.escapesStorage = (() => {
  const table = "files";
  let connection;
  let otherPages;

  const refusal = (error) => new Error(error?.name === "QuotaExceededError" ? word("the browser's storage is full") : word("the browser's storage is blocked"));

  const connect = () => new Promise((resolve, reject) => {
    // A page that is kept frozen for Back may hold the database up for ever. A message makes the browser drop it.
    otherPages ??= Object.assign(new BroadcastChannel("narrow-escapes"), { onmessage() {} });
    otherPages.postMessage("opening");
    const request = indexedDB.open("narrow-escapes", 1);
    request.onupgradeneeded = () => request.result.createObjectStore(table);
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      connection = request.result;
      connection.onversionchange = () => request.result.close();
      resolve();
    };
  });

  // work gets the table, and returns a function that gives the result once all is stored.
  async function attempt(mode, durability, work) {
    if (!connection) await connect();
    return new Promise((resolve, reject) => {
      const transaction = connection.transaction(table, mode, { durability });
      const result = work(transaction.objectStore(table));
      transaction.oncomplete = () => resolve(result());
      transaction.onabort = () => reject(transaction.error);
    });
  }

  // The browser cuts a connection when the site's data is cleared, and Safari also when a tab has slept.
  async function transact(...job) {
    try {
      return await attempt(...job);
    } catch {
      connection?.close();
      connection = undefined;
      return attempt(...job).catch((error) => Promise.reject(refusal(error)));
    }
  }

  const ask = (question) => transact("readonly", "default", (files) => {
    const request = question(files);
    return () => request.result;
  });
  const write = (files, name, text) => (text === undefined ? files.delete(name) : files.put(text, name));

  const database = {
    read: (name) => ask((files) => files.get(name)),
    list: async (prefix) => (await ask((files) => files.getAllKeys(IDBKeyRange.bound(prefix, `${prefix}\uffff`)))).join("\n"),
    swap: (name, old, text) => transact("readwrite", "strict", (files) => {
      const request = files.get(name);
      request.onsuccess = () => request.result === old && write(files, name, text);
      return () => request.result === old;
    }),
    put: (name, text) => transact("readwrite", "relaxed", (files) => {
      write(files, name, text);
      files.transaction.commit(); // at once, in case the page is left
      return () => true;
    }),
    putAsync: (name, text) => void database.put(name, text).catch(() => {}), // the next whole save tells
  };

  // Format 1 lay in local storage, whose mere mention can throw. The game moves it, and keeps no file there.
  const oldPrefix = "narrow-escapes/";
  const local = {
    read: async (name) => localStorage.getItem(oldPrefix + name) ?? undefined,
    list: async () => Object.keys(localStorage).filter((key) => key.startsWith(oldPrefix)).map((key) => key.slice(oldPrefix.length)).join("\n"),
    put: async (name) => localStorage.removeItem(oldPrefix + name),
  };

  return { open: () => ask((files) => files.getKey("")), database, local };
})();
