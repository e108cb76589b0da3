// The browser's storage. What it will not take is held in memory, and tried again.

import { signal } from "@preact/signals";

export type Trouble = "storageFull" | "storageOff";

/** Why something is not stored, if anything is not. */
export const trouble = signal<Trouble | null>(null);

const refused = new Map<string, string>();

/** Even reading throws where storage is switched off. */
function attempt<Result>(read: () => Result, otherwise: Result): Result {
  try {
    return read();
  } catch {
    return otherwise;
  }
}

export function keysUnder(prefix: string): string[] {
  const stored = attempt(() => Object.keys(localStorage), []);
  return [...new Set([...stored, ...refused.keys()])].filter((key) => key.startsWith(prefix));
}

/** As it is at this moment, even if another tab has only just written it. */
export function textAt(key: string): string {
  return refused.get(key) ?? attempt(() => localStorage.getItem(key), null) ?? "";
}

/** `null` if it is missing or damaged. */
export function valueAt(key: string): unknown {
  return attempt<unknown>(() => JSON.parse(textAt(key)), null);
}

export function put(key: string, text: string): void {
  try {
    localStorage.setItem(key, text);
    refused.delete(key);
  } catch (error) {
    refused.set(key, text);
    trouble.value = error instanceof DOMException && error.name === "QuotaExceededError" ? "storageFull" : "storageOff";
  }
}

export function drop(key: string): void {
  refused.delete(key);
  attempt(() => localStorage.removeItem(key), undefined);
}

/** Whether it will be there after a reload, if perhaps with an older date. */
export function isStored(key: string): boolean {
  return attempt(() => localStorage.getItem(key), null) !== null;
}

export function sizeAt(key: string): number {
  return key.length + textAt(key).length;
}

export function refusedKeys(): string[] {
  return [...refused.keys()];
}

export function tryAgain(): void {
  for (const [key, text] of [...refused]) put(key, text);
  if (refused.size === 0) trouble.value = null;
}
