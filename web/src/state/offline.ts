// The page is usable before the solver has come. That is fetched at the first touch or key, or after a pause.

import { signal } from "@preact/signals";
import { loadSolver } from "../library/task";

const MILLISECONDS_OF_PAUSE = 3000;

export const worksOffline = signal(false);

async function fetchTheRest(): Promise<void> {
  await loadSolver();
  await navigator.serviceWorker.register("./sw.js");
  await navigator.serviceWorker.ready;
  worksOffline.value = true;
}

export function prepareForOffline(): void {
  // Plain HTTP has no service workers, and a search says for itself if the solver cannot be fetched.
  const start = (): void => void fetchTheRest().catch(() => undefined);
  for (const event of ["pointerdown", "keydown"]) addEventListener(event, start, { once: true });
  addEventListener("online", start);
  setTimeout(start, MILLISECONDS_OF_PAUSE);
}
