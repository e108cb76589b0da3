// Whether the browser has promised not to clear the storage.

import { signal } from "@preact/signals";
import { put, textAt } from "./storage";

const ASKED = "cubewright.3.asked";

export const isPersistent = signal(false);

export async function checkPersistence(): Promise<void> {
  // Plain HTTP has no such promise.
  isPersistent.value = "storage" in navigator && (await navigator.storage.persisted().catch(() => false));
}

/** Firefox puts the question to the visitor, so it is asked only if need be, and only once. */
export async function askForPersistence(): Promise<void> {
  if (textAt(ASKED) || !("storage" in navigator)) return;
  put(ASKED, "true");
  await checkPersistence();
  if (!isPersistent.peek()) isPersistent.value = await navigator.storage.persist().catch(() => false);
}
