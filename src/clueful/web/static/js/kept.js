// The little that the browser keeps for the page. If it refuses, that lasts as long as the page.

// Other sites may share the origin, each in its own folder.
const PREFIX = new URL(".", location).pathname.slice(1);

function store(kind) {
  const spare = new Map();

  function attempt(use) {
    try {
      return use(window[kind]);
    } catch {
      return undefined;
    }
  }

  function set(name, value) {
    spare.set(name, `${value}`);
    attempt((storage) => {
      storage.setItem(PREFIX + name, value);
      spare.delete(name);
    });
  }

  function remove(name) {
    spare.delete(name);
    attempt((storage) => storage.removeItem(PREFIX + name));
  }

  /** What follows `start` in each name that begins so. */
  const after = (start) =>
    [...(attempt(Object.keys) ?? []), ...[...spare.keys()].map((name) => PREFIX + name)]
      .filter((name) => name.startsWith(PREFIX + start))
      .map((name) => name.slice((PREFIX + start).length));

  const get = (name) => spare.get(name) ?? attempt((storage) => storage.getItem(PREFIX + name));
  const read = (name) => JSON.parse(get(name) ?? "null");
  const write = (name, value) => set(name, JSON.stringify(value));
  return { get, set, read, write, remove, after };
}

export const kept = store("localStorage");
export const keptInTab = store("sessionStorage");
