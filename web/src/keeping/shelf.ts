// The saved puzzles. Each has a key of its own in the browser's storage, so that saving one cannot disturb another.

import { signal } from "@preact/signals";
import { type Entry, isEntry } from "../state/model";

/** It holds the format's version. */
const PREFIX = "cubewright.2.puzzle.";

export interface Saved extends Entry {
  /** In milliseconds since 1970. */
  changed: number;
}

export type Trouble = "storageFull" | "storageOff";

/** Those that the browser would not take. They are still listed, can be exported, and are tried again. */
const refused = new Map<string, Saved>();

export function isSaved(value: unknown): value is Saved {
  return isEntry(value) && "changed" in value && typeof value.changed === "number" && value.changed >= 0 && value.changed < 1e14;
}

export function troubleOf(error: unknown): Trouble {
  return error instanceof DOMException && error.name === "QuotaExceededError" ? "storageFull" : "storageOff";
}

/** As it is at this moment, even if another tab has only just written it. */
export function read(id: string): Saved | undefined {
  if (refused.has(id)) return refused.get(id);
  try {
    const value: unknown = JSON.parse(localStorage.getItem(PREFIX + id) ?? "");
    return isSaved(value) && value.id === id ? value : undefined;
  } catch {
    return undefined;
  }
}

function storedIds(): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : []));
  } catch {
    return [];
  }
}

/** The last changed comes first. */
export const shelf = signal<Saved[]>([]);
export const shelfTrouble = signal<Trouble | null>(null);

function refresh(ids: string[]): void {
  const others = shelf.peek().filter(({ id }) => !ids.includes(id));
  shelf.value = [...others, ...ids.flatMap((id) => read(id) ?? [])].sort((a, b) => b.changed - a.changed);
}

function flush(): void {
  let trouble: Trouble | null = null;
  for (const [id, saved] of refused) {
    try {
      localStorage.setItem(PREFIX + id, JSON.stringify(saved));
      refused.delete(id);
    } catch (error) {
      trouble = troubleOf(error);
    }
  }
  shelfTrouble.value = trouble;
}

export function write(...all: Saved[]): void {
  all.forEach((saved) => refused.set(saved.id, saved));
  flush();
  refresh(all.map(({ id }) => id));
}

export function remove(id: string): void {
  refused.delete(id);
  if (storedIds().includes(id)) localStorage.removeItem(PREFIX + id);
  flush();
  refresh([id]);
}

refresh(storedIds());
addEventListener("storage", ({ key }) => {
  if (key === null) refresh(shelf.peek().map(({ id }) => id));
  else if (key.startsWith(PREFIX)) refresh([key.slice(PREFIX.length)]);
});
