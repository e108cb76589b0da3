// Keeps every file of the build, so that the page opens with no network.

interface Lasting extends Event {
  waitUntil(work: Promise<unknown>): void;
}

interface Fetching extends Event {
  request: Request;
  respondWith(response: Promise<Response>): void;
}

const MILLISECONDS_OF_PATIENCE = 1500;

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

async function wholePage(request: Request): Promise<Response> {
  const response = await fetch(request);
  if (response.status >= 400) throw new Error(response.statusText);
  // A connection can also stall after the headers.
  await response.clone().arrayBuffer();
  return response;
}

/** The page itself is asked for first, so that a new edition is noticed. Its parts have their hash in their name. */
async function answer(request: Request): Promise<Response> {
  const cache = await caches.open(edition);
  const { pathname } = new URL(request.url);
  const isThePage = request.mode === "navigate" && pathname.replace(/index\.html$/, "") === new URL("./", location.href).pathname;
  const kept = await cache.match(isThePage ? "./" : request, { ignoreVary: true });
  if (!kept || !isThePage) return kept ?? fetch(request);
  const givenUp = new Promise<Response>((resolve) => setTimeout(resolve, MILLISECONDS_OF_PATIENCE, kept));
  return Promise.race([wholePage(request).catch(() => kept), givenUp]);
}

addEventListener("install", (event) => (event as Lasting).waitUntil(store()));
addEventListener("activate", (event) => (event as Lasting).waitUntil(dropOlderEditions()));
addEventListener("fetch", (event) => (event as Fetching).respondWith(answer((event as Fetching).request)));

export {};
