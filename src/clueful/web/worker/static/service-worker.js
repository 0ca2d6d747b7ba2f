// Keeps the site for use with no network. The build puts `SITE` before this text: the `version`,
// its `page` and `policy`, and the `hash`, `size` and `type` of each of its `files`.
//
// A version's files lie in a folder of their own, and its page is served only once all are kept.
// So no page is ever half old and half new.

const at = (path) => new URL(path, registration.scope).href;
const PREFIX = `clueful ${registration.scope} `;
const [OWN, FOR_ANSWERS] = [PREFIX + SITE.version, `${PREFIX}answers`];
const [PAGE, ANSWERS] = [at("."), at("answers.json")];

/** The ticket of each tab's search that is to stop. */
const unwanted = new Set();

const served = (body, type, more) =>
  new Response(body, {
    headers: { "Content-Type": type, "Content-Security-Policy": SITE.policy, ...more },
  });

/** The names of the caches of other versions, oldest first. */
const others = async () =>
  (await caches.keys()).filter((n) => n.startsWith(PREFIX) && n !== OWN && n !== FOR_ANSWERS);

const isWhole = (cacheName) => caches.match(PAGE, { cacheName });

async function download(path, { hash, type }, count) {
  const reader = (await fetch(at(path), { cache: "no-cache" })).body.getReader();
  const parts = [];
  for (let part; !(part = await reader.read()).done; count(part.value.length)) {
    parts.push(part.value);
  }
  const bytes = await new Blob(parts).arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  if (btoa(String.fromCharCode(...digest)) !== hash) throw new Error(`${path} is not as built`);
  return served(bytes, type, { ETag: hash });
}

/** Only the files that no version has yet are downloaded. */
async function keepAll() {
  if (await isWhole(OWN)) return;
  const cache = await caches.open(OWN);
  const held = new Map();
  for (const name of [...(await others()), OWN]) {
    const responses = await (await caches.open(name)).matchAll();
    for (const response of responses) held.set(response.headers.get("ETag"), response);
  }
  const files = Object.entries(SITE.files);
  const total = files.reduce((sum, [, { size }]) => sum + size, 0);
  const tabs = await clients.matchAll({ includeUncontrolled: true });
  let done = 0;

  function count(bytes) {
    const [before, percent] = [done, (done += bytes)].map((n) => Math.floor((100 * n) / total));
    if (percent > before) for (const tab of tabs) tab.postMessage({ percent, of: PAGE });
  }

  async function keep([path, file]) {
    const known = held.get(file.hash);
    held.delete(file.hash); // a body is read once
    if (known) count(file.size);
    const headers = { ETag: file.hash };
    await cache.put(
      at(path),
      known ? served(await known.blob(), file.type, headers) : await download(path, file, count),
    );
  }

  await Promise.all([...files.map(keep), freshAnswers()]);
  await cache.put(PAGE, served(SITE.page, "text/html; charset=utf-8"));
}

/** A tab of the last version may still be starting, so that one stays. */
async function dropOldVersions() {
  const names = await others();
  const last = (await Promise.all(names.map(isWhole))).findLastIndex(Boolean);
  await Promise.all(names.map((name, index) => index === last || caches.delete(name)));
}

async function freshAnswers() {
  const response = await fetch(ANSWERS, { cache: "no-cache" });
  if (!response.ok) return response;
  const text = await response.text();
  // A full storage must not cost the answers themselves.
  await (await caches.open(FOR_ANSWERS)).put(ANSWERS, new Response(text)).catch(() => {});
  return new Response(text);
}

async function respond(request) {
  const { origin, pathname, search } = new URL(request.url);
  const address = origin + pathname.replace(/index\.html$/, "");
  if (pathname.endsWith("/is-wanted")) {
    return new Response(unwanted.delete(search.slice(1)) ? "no" : "yes");
  }
  if (address === ANSWERS && search) return freshAnswers().catch(() => new Response("null"));
  const own = await caches.match(address, { cacheName: OWN });
  return own || (address !== PAGE && (await caches.match(address))) || fetch(request);
}

oninstall = (event) => event.waitUntil(keepAll().then(() => skipWaiting()));
onactivate = (event) => event.waitUntil(clients.claim().then(dropOldVersions));
onfetch = (event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
};
onmessage = (event) => {
  if (event.data.stop) unwanted.add(event.data.stop);
  // A tab has opened. A forced reload passes this worker by, and a browser may clear a cache.
  else event.waitUntil(clients.claim().then(keepAll));
};
