// What is open, and what can be undone. A tab reads its own copy first, and a new tab starts from the last one written.

import { LANGUAGES } from "../library/calls";
import { withPalette } from "../state/actions";
import { firstEntry } from "../state/gallery";
import { conforms, type Entry, forEachJob, isEntry, JOBS, type State, TABS } from "../state/model";
import { migrate, migrateSavedPuzzles } from "./formatTwo";
import { trouble } from "./storage";

/** It holds the format's version. */
const KEY = "cubewright.3";
const MOST_REVISIONS = 30;
/** Revisions are kept only of puzzles shorter than this, since each is a whole copy. */
const MOST_CHARACTERS = 20_000;
/** The copy for new tabs leaves out work that is longer, which would take the room of saved puzzles. */
const MOST_SHARED = 300_000;

const [own, shared] = [(): Storage => sessionStorage, (): Storage => localStorage];

let hasUnsavedWork = false;

/** Whether the storage had refused something when this tab was last loaded. */
export function hadUnsavedWork(): boolean {
  return hasUnsavedWork;
}

function fresh(): State {
  const language = /^ko\b/.test(navigator.language) ? "ko" : "en";
  return {
    tab: "play",
    job: "tower",
    language,
    work: forEachJob((job) => {
      const entry = firstEntry(job, language);
      return { ...entry, puzzle: withPalette(entry.puzzle) };
    }),
    past: forEachJob(() => []),
    future: forEachJob(() => []),
    offersResume: false,
    typing: null,
    selected: 0,
    lastTurn: null,
    brush: "",
    order: { cubes: 4, difficulty: "medium", puzzles: 1, unsolvable: 0 },
    paper: /-(US|CA)$/.test(navigator.language) ? "Letter" : "A4",
    notice: null,
  };
}

function isSound(state: State, base: State): boolean {
  const { tab, job, language, work, past, future, order, selected } = state;
  const hasSettings = TABS.includes(tab) && JOBS.includes(job) && LANGUAGES.includes(language) && conforms([order, selected], [base.order, 0]);
  return hasSettings && JOBS.every((job) => [work[job], ...past[job], ...future[job]].every((entry) => isEntry(entry) && entry.puzzle.job === job));
}

/** Storage may be switched off, empty or damaged. */
function sound(read: () => Partial<State>, base: State): State | null {
  try {
    const state = { ...base, ...read() };
    return isSound(state, base) ? state : null;
  } catch {
    return null;
  }
}

function stored(storage: Storage): Partial<State> {
  const { isUnsaved, ...parts } = JSON.parse(storage.getItem(KEY) ?? "") as Partial<State> & { isUnsaved?: boolean };
  hasUnsavedWork = isUnsaved === true;
  return parts;
}

export function load(): State {
  const base = fresh();
  migrateSavedPuzzles();
  const [ownOld, sharedOld] = [own, shared].map((storage) => sound(() => migrate(storage()), base));
  return ownOld ?? sound(() => stored(own()), base) ?? sharedOld ?? sound(() => stored(shared()), base) ?? base;
}

/** The puzzles themselves are on the shelf, so nothing is lost if this fails. */
function write(storage: () => Storage, text: string): void {
  try {
    // An older copy must not outlast a failure.
    storage().removeItem(KEY);
    storage().setItem(KEY, text);
  } catch {
    return;
  }
}

export function save({ tab, job, language, work, past, future, offersResume, selected, order, paper }: State): void {
  const isLong = ({ puzzle, drawing }: Entry): boolean => puzzle.text.length + puzzle.shape.length + drawing.length > MOST_CHARACTERS;
  const latest = (entries: Entry[]): Entry[] => entries.slice(Math.max(entries.length - MOST_REVISIONS, entries.findLastIndex(isLong) + 1));
  const settings = { tab, job, language, order, paper };
  const opened = { ...settings, work, offersResume, selected };
  const undoing = { past: forEachJob((job) => latest(past[job])), future: forEachJob((job) => latest(future[job])) };
  write(own, JSON.stringify({ ...opened, ...undoing, isUnsaved: trouble.peek() !== null }));
  const text = JSON.stringify(opened);
  write(shared, text.length > MOST_SHARED ? JSON.stringify(settings) : text);
}
