// The page is usable before the solver has come. That is fetched at the first touch or key, or after a pause.

import { signal } from "@preact/signals";
import { loadSolver } from "../library/task";

const MILLISECONDS_OF_PAUSE = 3000;

export const worksOffline = signal(false);

/** Resolves once it has taken over, or has failed to. */
function settled(worker: ServiceWorker): Promise<void> {
  return new Promise((resolve) => {
    const check = (): void => {
      if (worker.state === "activated" || worker.state === "redundant") resolve();
    };
    worker.addEventListener("statechange", check);
    check();
  });
}

async function fetchTheRest(): Promise<void> {
  await loadSolver();
  const registration = await navigator.serviceWorker.register("./sw.js");
  // An earlier release's worker may still be in charge, and it has none of this one's files.
  await registration.update().catch(() => undefined);
  const newest = registration.installing ?? registration.waiting ?? registration.active;
  if (newest) await settled(newest);
  worksOffline.value = (await caches.match(import.meta.url, { ignoreVary: true })) !== undefined;
}

export function prepareForOffline(): void {
  // Plain HTTP has no service workers, and a search says for itself if the solver cannot be fetched.
  const start = (): void => void fetchTheRest().catch(() => undefined);
  for (const event of ["pointerdown", "keydown"]) addEventListener(event, start, { once: true });
  addEventListener("online", start);
  setTimeout(start, MILLISECONDS_OF_PAUSE);
}
