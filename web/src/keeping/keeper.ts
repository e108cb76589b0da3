// Saves each puzzle as it changes, without asking, and never over what another tab has saved.

import { computed, effect, signal, untracked } from "@preact/signals";
import type { Puzzle } from "../library/messages";
import { branch, notify, open } from "../state/actions";
import { firstEntry } from "../state/gallery";
import { type Action, type Entry, isBegun, newEntry, type Origin, questionOf } from "../state/model";
import { dispatch, state } from "../state/store";
import { say } from "../words";
import { save } from "./session";
import { read, remove, type Saved, shelf, shelfTrouble, type Trouble, write } from "./shelf";

const sessionTrouble = signal<Trouble | null>(null);
export const trouble = computed(() => shelfTrouble.value ?? sessionTrouble.value);

/** Whether the browser has promised not to clear the storage when it is short of room. */
export const isPersistent = signal<boolean | null>(null);

/** Each puzzle as this tab last read or wrote it. */
const seen = new Map<string, string>();

export function contentOf({ puzzle, game, drawing, table }: Entry): string {
  return JSON.stringify([questionOf(puzzle), game.turns, game.hint, drawing, table]);
}

export function nameOf({ id, name, origin }: Entry): string {
  return (shelf.value.find((saved) => saved.id === id)?.name ?? name) || say(origin);
}

/** One that comes with no name, or with that of another, gets a number. */
function freeName({ name, origin }: Entry): string {
  const names = new Set(shelf.peek().map((saved) => saved.name));
  const numbered = (number: number): string => (!name ? `${say(origin)} ${number}` : number > 1 ? `${name} (${number})` : name);
  let number = 1;
  while (names.has(numbered(number))) number += 1;
  return numbered(number);
}

async function askForPersistence(): Promise<void> {
  isPersistent.value = false;
  // Plain HTTP has no such request.
  isPersistent.value = "storage" in navigator && (await navigator.storage.persist().catch(() => false));
}

export function keep(entry: Entry): void {
  const [content, last] = [contentOf(entry), seen.get(entry.id)];
  if (content === last) return;
  const stored = read(entry.id);
  if (stored && ![last, content].includes(contentOf(stored))) return dispatch(branch(entry.id, stored.name));
  seen.set(entry.id, content);
  const hasWork = entry.origin === "readyMade" ? isBegun(entry) || entry.table.length > 0 : entry.puzzle.text.trim() !== "";
  if (stored ? contentOf(stored) === content : !hasWork) return;
  write({ ...entry, name: stored?.name ?? freeName(entry), changed: Date.now() });
  if (isPersistent.peek() === null && entry.origin !== "readyMade") void askForPersistence();
}

export function keepEverything(): void {
  const { work, past, future } = state.peek();
  for (const entry of [...future, ...past]) seen.set(entry.id, contentOf(entry));
  for (const entry of Object.values(work)) {
    if (read(entry.id)) seen.set(entry.id, contentOf(entry));
    else seen.delete(entry.id);
  }
  effect(() => {
    const now = state.value;
    const left = now.past.at(-1);
    untracked(() => {
      // Text that was cleared letter by letter is kept as it was before that began.
      if (left && left.id !== now.work[left.puzzle.job].id) keep(left);
      Object.values(now.work).forEach(keep);
      sessionTrouble.value = save(now);
    });
  });
  addEventListener("beforeunload", (event) => {
    if (shelfTrouble.value) event.preventDefault();
  });
}

/** Opens the saved puzzle that asks the same, with its game, or else a new one. */
export function visit(puzzle: Puzzle, origin: Origin, name = ""): Action {
  const isIt = (entry: Entry): boolean => questionOf(entry.puzzle) === questionOf(puzzle);
  const current = state.peek().work[puzzle.job];
  const known = [...(current.origin === origin ? [current] : []), ...shelf.peek()].find(isIt);
  return known ? reopen(known) : open(newEntry(puzzle, origin, name));
}

export function reopen(entry: Entry): Action {
  if (shelf.peek().includes(entry as Saved)) seen.set(entry.id, contentOf(entry));
  return open(entry);
}

export function rename(id: string, name: string): void {
  const saved = read(id);
  if (saved) write({ ...saved, name });
}

export function discard(saved: Saved): void {
  const { job } = saved.puzzle;
  const { work, language } = state.peek();
  const restore: Action = (later) => {
    write(saved);
    return later;
  };
  if (work[job].id === saved.id) dispatch(open(firstEntry(job, language)));
  remove(saved.id);
  dispatch(notify({ phrase: "deleted", value: saved.name, offer: { label: "restore", take: restore } }));
}
