// Format 2 of the storage had one text for each saved puzzle. Its earlier ones were only in the steps of undo.

import type { Job } from "../library/messages";
import { type Entry, forEachJob, hasProgress, isEntry, type State } from "../state/model";
import { fromFormatOne, type Session } from "./formatOne";
import { addPuzzles, read } from "./shelf";
import { drop, keysUnder, put, refusedKeys, textAt, trouble, valueAt } from "./storage";
import { isDated, isSameVersion, versionOf } from "./versions";

const [KEY, PREFIX, KEY_OF_FORMAT_ONE] = ["cubewright.2", "cubewright.2.puzzle.", "cubewright.1"];
/** The steps of undo had no dates. So far apart, none is taken for a passing state. */
const MILLISECONDS_APART = 60_000;

/** A set had one game and one table, for all its puzzles. */
export function withSheets(old: unknown): unknown {
  return { sheets: {}, ...(old as object) };
}

export function migrateSavedPuzzles(): void {
  for (const key of keysUnder(PREFIX)) {
    const [text, saved] = [textAt(key), withSheets(valueAt(key))];
    if (!isEntry(saved) || !isDated(saved)) continue;
    // There may not be room for both, so the old one gives way, and comes back if the new one does not fit.
    const waiting = refusedKeys().length;
    drop(key);
    addPuzzles([{ label: { ...saved, isInBin: false, moved: 0 }, versions: [versionOf(saved, saved.changed)] }]);
    if (refusedKeys().length > waiting) put(key, text);
  }
}

/** Adds each moment as an earlier version. A puzzle that was deleted, and is only here, goes to the bin. */
function keepAsVersions(moments: Entry[], isOpen: (id: string) => boolean): void {
  for (const entry of moments.toReversed()) {
    const saved = read(entry.id);
    const hasWork = entry.origin === "readyMade" ? hasProgress(entry) : entry.puzzle.text.trim() !== "";
    if (!hasWork || saved?.versions.some((version) => isSameVersion(version, entry))) continue;
    const changed = Math.max(0, (saved?.versions.at(-1)?.changed ?? Date.now()) - MILLISECONDS_APART);
    addPuzzles([{ label: { ...entry, isInBin: !isOpen(entry.id), moved: 0 }, versions: [versionOf(entry, changed)] }]);
  }
}

function sessionIn(storage: Storage): Session {
  const text = storage.getItem(KEY);
  if (text !== null) return JSON.parse(text) as Session;
  const { own, ...session } = fromFormatOne(storage.getItem(KEY_OF_FORMAT_ONE) ?? "");
  keepAsVersions(own.filter(isEntry), () => true);
  return session;
}

/** What was open in format 1 or 2. It throws if there is none, or it is damaged. */
export function migrate(storage: Storage): Partial<State> {
  const { work, past = [], future = [], ...settings } = sessionIn(storage);
  // The copy for new tabs left out work that was long.
  const open = work && forEachJob((job) => withSheets(work[job]) as Entry);
  const [before, after] = [past, future].map((entries) => entries.map(withSheets).filter(isEntry)) as [Entry[], Entry[]];
  const openEntries = Object.values(open ?? {}).filter(isEntry);
  keepAsVersions([...before, ...after, ...openEntries], (id) => openEntries.some((entry) => entry.id === id));
  if (!trouble.peek()) [KEY, KEY_OF_FORMAT_ONE].forEach((key) => storage.removeItem(key));
  if (!open) return settings;
  const within = (entries: Entry[], job: Job): Entry[] => entries.filter(({ id }) => id === open[job].id);
  return { ...settings, work: open, past: forEachJob((job) => within(before, job)), future: forEachJob((job) => within(after, job)) };
}
