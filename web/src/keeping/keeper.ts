// Saves each change to an open puzzle as a version of it, without asking, and follows what other tabs save.

import { effect, signal, untracked } from "@preact/signals";
import type { Puzzle } from "../library/messages";
import { notify, open, translated } from "../state/actions";
import { firstEntry } from "../state/gallery";
import { type Action, type Contents, type Entry, hasProgress, type Identity, JOBS, newEntry, type Origin, questionOf, type State } from "../state/model";
import { dispatch, state } from "../state/store";
import { say } from "../words";
import { sayInEach } from "../words/phrases";
import { askForPersistence } from "./persistence";
import { hadUnsavedWork, save } from "./session";
import { addVersion, read, relabel, type Saved, shelf, watchShelf } from "./shelf";
import { trouble } from "./storage";
import { contentsOf, currentOf, isSameVersion } from "./versions";

/** Whether all that the storage has refused is in a file that the visitor has exported. */
export const isRescued = signal(false);

/** The puzzles that this tab has deleted since it was loaded, and that Undo brings back. */
const deleted = signal<string[]>([]);

/** Each puzzle as this tab last read or wrote it. Nothing is written until it differs. */
const seen = new Map<string, string>();

function fingerprint({ puzzle, game, table, sheets, drawing }: Contents): string {
  return JSON.stringify([questionOf(puzzle), game.turns, game.hint, table, sheets, drawing]);
}

export function savedAs(id: string): Saved | undefined {
  return shelf.value.find((saved) => saved.id === id);
}

export function nameOf({ id, name, origin }: Identity): string {
  return (savedAs(id)?.name ?? name) || say(origin);
}

/** The name that a person gave it, and not one such as "My puzzle 3". */
export function givenName(identity: Identity): string | null {
  const name = nameOf(identity);
  const stem = name.replace(/( \d+)?( \(\d+\))*$/, "");
  const isAutomatic = sayInEach("readyMade", "typed", "designed", "linked", "mended").includes(stem);
  // A published puzzle's name would lead a pupil to its answer.
  return isAutomatic || (identity.origin === "readyMade" && stem === identity.name) ? null : name;
}

/** One that comes with no name, or with that of another, gets a number. */
function freeName({ name, origin }: Identity): string {
  const names = new Set(shelf.peek().map((saved) => saved.name));
  const numbered = (number: number): string => (!name ? `${say(origin)} ${number}` : number > 1 ? `${name} (${number})` : name);
  let number = 1;
  while (names.has(numbered(number))) number += 1;
  return numbered(number);
}

export function keep(entry: Entry): void {
  const now = fingerprint(entry);
  if (now === seen.get(entry.id)) return;
  seen.set(entry.id, now);
  const hasWork = entry.origin === "readyMade" ? hasProgress(entry) : entry.puzzle.text.trim() !== "";
  if (!hasWork && !read(entry.id)) return;
  addVersion({ id: entry.id, origin: entry.origin, name: freeName(entry) }, entry);
  isRescued.value = false;
  if (entry.origin !== "readyMade") void askForPersistence();
}

function entryOf({ id, name, origin, versions }: Saved, contents: Contents = currentOf(versions)): Entry {
  seen.set(id, fingerprint(versions[0]));
  return { id, name, origin, ...contentsOf(contents) };
}

export const reopen =
  (id: string): Action =>
  (state) => {
    const saved = read(id);
    return saved ? open(entryOf(saved))(state) : state;
  };

/** Opens the saved puzzle that asks the same, with its game, or else a new one. */
export function visit(puzzle: Puzzle, origin: Origin, name = ""): Action {
  const { work, language } = state.peek();
  const isIt = (entry: Entry): boolean => questionOf({ ...translated(entry, language).puzzle, dataset: puzzle.dataset }) === questionOf(puzzle);
  const current = work[puzzle.job];
  if (current.origin === origin && isIt(current)) return open(current);
  const known = shelf.peek().find((saved) => !saved.isInBin && isIt({ ...saved, ...currentOf(saved.versions) }));
  return known ? reopen(known.id) : open(newEntry(puzzle, origin, name));
}

/** An open puzzle that is deleted closes, and one that another tab has changed shows that change. */
function followTheShelf(now: State): State {
  for (const job of JOBS) {
    const saved = savedAs(now.work[job].id);
    if (saved?.isInBin) now = open(firstEntry(job, now.language))(now);
    else if (saved && !isSameVersion(saved.versions[0], now.work[job])) now = open(entryOf(saved, saved.versions[0]), { asItIs: true })(now);
  }
  return now;
}

export function keepEverything(): void {
  watchShelf(() => dispatch(followTheShelf));
  for (const entry of Object.values(state.peek().work)) {
    if (hadUnsavedWork() && !savedAs(entry.id)?.isInBin) keep(entry);
    seen.set(entry.id, fingerprint(entry));
  }
  dispatch(followTheShelf);
  effect(() => {
    const now = state.value;
    untracked(() => {
      Object.values(now.work).forEach(keep);
      save(now);
    });
  });
  addEventListener("beforeunload", (event) => {
    if (trouble.value && !isRescued.value) event.preventDefault();
  });
}

export function restore(id: string): void {
  relabel(id, { isInBin: false, moved: Date.now() });
}

/** The notice counts, and restores, all that were deleted while it stood. */
export function discard(saved: Saved): void {
  const { notice } = state.peek();
  const before = notice?.phrase === "deleted" ? 1 : notice?.phrase === "deletedSeveral" ? Number(notice.value) : 0;
  deleted.value = [...deleted.peek(), saved.id];
  const ids = deleted.peek().slice(-before - 1);
  const take: Action = (later) => {
    ids.forEach(restore);
    return later;
  };
  relabel(saved.id, { isInBin: true, moved: Date.now() });
  const said = before === 0 ? ({ phrase: "deleted", value: nameOf(saved) } as const) : ({ phrase: "deletedSeveral", value: ids.length } as const);
  dispatch(followTheShelf, notify({ ...said, offer: { label: "restore", take } }));
}

/** The last puzzle that this tab deleted, of those that are still in the bin. */
export function lastDeleted(): string | undefined {
  return deleted.value.findLast((id) => savedAs(id)?.isInBin);
}

/** Opens a version of the open puzzle as a puzzle of its own. */
export function openCopy(contents: Contents): Action {
  return open({ ...newEntry(contents.puzzle, "typed"), ...contentsOf(contents) });
}
