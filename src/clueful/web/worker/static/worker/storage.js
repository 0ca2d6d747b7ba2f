// The journal's lasting copy, in IndexedDB: its `bytes`, and a `stamp` that each change renews.

const NAME = `clueful ${new URL("../..", import.meta.url).pathname}`;
const STORE = "journal";

/**
 * One transaction, in which `use(store, stamp, give)` gives the result. It connects anew each
 * time, since a phone drops the connections of a page that sleeps.
 */
async function transaction(mode, use) {
  const database = await new Promise((resolve, reject) => {
    const opening = indexedDB.open(NAME);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = (event) => {
      event.preventDefault(); // or Firefox takes it for an error of the worker's
      reject(opening.error);
    };
  });
  return new Promise((resolve, reject) => {
    const whole = database.transaction(STORE, mode, { durability: "strict" });
    const store = whole.objectStore(STORE);
    let result;
    store.get("stamp").onsuccess = ({ target }) => {
      try {
        use(store, target.result, (given) => (result = given));
      } catch (error) {
        reject(error);
        whole.abort();
      }
    };
    whole.oncomplete = () => resolve(result);
    whole.onabort = () => reject(whole.error ?? new DOMException("", "AbortError"));
  }).finally(() => database.close());
}

/** The journal as it now is, which may be the one that is `known`. */
export const read = (known) =>
  transaction("readonly", (store, stamp, give) => {
    if (!stamp) give({ bytes: new Uint8Array() });
    else if (stamp === known.stamp) give(known);
    else store.get("bytes").onsuccess = ({ target }) => give({ stamp, bytes: target.result });
  });

/** Store `bytes` in place of the `known` journal. Gives nothing if it is no longer that one. */
export const replace = (known, bytes) =>
  transaction("readwrite", (store, stamp, give) => {
    if (stamp !== known.stamp) return;
    const newer = { stamp: crypto.getRandomValues(new Uint32Array(4)).join(), bytes };
    for (const [name, value] of Object.entries(newer)) store.put(value, name);
    give(newer);
  });
