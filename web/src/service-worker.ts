// Keeps every file of the build, so that the page opens with no network.

interface Lasting extends Event {
  waitUntil(work: Promise<unknown>): void;
}

interface Fetching extends Event {
  request: Request;
  respondWith(response: Promise<Response>): void;
}

const worker = globalThis as unknown as { skipWaiting(): Promise<void>; clients: { claim(): Promise<void> } };
const files = "FILES_OF_THE_BUILD";
// Another copy of the page may live on the same host.
const family = `cubewright ${location.pathname} `;
const edition = family + files;

async function store(): Promise<void> {
  const cache = await caches.open(edition);
  await cache.addAll([new Request("./", { cache: "reload" }), ...files.split(" ")]);
  await worker.skipWaiting();
}

async function dropOlderEditions(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(family) && name !== edition);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** The page itself is asked for first, so that a new edition is noticed. Its parts have their hash in their name. */
async function answer(request: Request): Promise<Response> {
  const cache = await caches.open(edition);
  if (request.mode === "navigate") return fetch(request).catch(async () => (await cache.match("./")) ?? Response.error());
  return (await cache.match(request, { ignoreVary: true })) ?? fetch(request);
}

addEventListener("install", (event) => (event as Lasting).waitUntil(store()));
addEventListener("activate", (event) => (event as Lasting).waitUntil(dropOlderEditions()));
addEventListener("fetch", (event) => (event as Fetching).respondWith(answer((event as Fetching).request)));

export {};
