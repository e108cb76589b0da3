// What is open, and what can be undone. A tab reads its own copy first, and a new tab starts from the last one written.

import { LANGUAGES } from "../library/calls";
import { withPalette } from "../state/actions";
import { firstEntry } from "../state/gallery";
import { conforms, type Entry, isEntry, JOBS, type State, TABS } from "../state/model";
import { fromFormatOne } from "./formatOne";
import { read, type Saved, shelf, shelfTrouble, type Trouble, troubleOf, write } from "./shelf";

/** They hold the format's version. */
const [KEY, OLD_KEY] = ["cubewright.2", "cubewright.1"];
const MOST_REVISIONS = 30;
/** Revisions are kept only of puzzles shorter than this, since each is a whole copy. */
const MOST_CHARACTERS = 20_000;
/** The copy for new tabs leaves out work that is longer, which would take the room of saved puzzles. */
const MOST_SHARED = 300_000;

function fresh(): State {
  const language = /^ko\b/.test(navigator.language) ? "ko" : "en";
  const entries = JOBS.map((job) => firstEntry(job, language)).map((entry) => [entry.puzzle.job, { ...entry, puzzle: withPalette(entry.puzzle) }]);
  return {
    tab: "play",
    job: "tower",
    language,
    work: Object.fromEntries(entries) as State["work"],
    past: [],
    future: [],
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

function isWhole(state: State, base: State): boolean {
  const { tab, job, language, work, past, future, order, selected } = state;
  const hasSettings = TABS.includes(tab) && JOBS.includes(job) && LANGUAGES.includes(language) && conforms([order, selected], [base.order, 0]);
  return hasSettings && JOBS.every((job) => isEntry(work[job]) && work[job].puzzle.job === job) && [...past, ...future].every(isEntry);
}

/** Storage may be switched off, empty or damaged. */
function stored(storage: () => Storage, base: State): State | null {
  try {
    const state = { ...base, ...(JSON.parse(storage().getItem(KEY) ?? "") as Partial<State>) };
    return isWhole(state, base) ? state : null;
  } catch {
    return null;
  }
}

/** Format 1 is removed only once its puzzles are safely saved. */
function migrated(storage: () => Storage, base: State): State | null {
  try {
    const { own, ...parts } = fromFormatOne(storage().getItem(OLD_KEY) ?? "");
    const state = { ...base, ...parts };
    if (!isWhole(state, base)) return null;
    write(...own.filter(({ id }) => !shelf.peek().some((saved) => saved.id === id)).map((entry): Saved => ({ ...entry, changed: Date.now() })));
    if (!shelfTrouble.peek()) storage().removeItem(OLD_KEY);
    return state;
  } catch {
    return null;
  }
}

/** Another tab may have changed a puzzle since this copy was written. */
function upToDate(state: State | null): State | null {
  return state && { ...state, work: Object.fromEntries(JOBS.map((job) => [job, read(state.work[job].id) ?? state.work[job]])) as State["work"] };
}

export function load(): State {
  const base = fresh();
  const [ownOld, sharedOld] = [migrated(() => sessionStorage, base), migrated(() => localStorage, base)];
  return ownOld ?? stored(() => sessionStorage, base) ?? sharedOld ?? upToDate(stored(() => localStorage, base)) ?? base;
}

export function save({ tab, job, language, work, past, future, offersResume, selected, order, paper }: State): Trouble | null {
  const isLong = ({ puzzle, drawing }: Entry): boolean => puzzle.text.length + puzzle.shape.length + drawing.length > MOST_CHARACTERS;
  const latest = (entries: Entry[]): Entry[] => entries.slice(Math.max(entries.length - MOST_REVISIONS, entries.findLastIndex(isLong) + 1));
  const settings = { tab, job, language, order, paper };
  const text = JSON.stringify({ ...settings, work, past: latest(past), future: latest(future), offersResume, selected });
  try {
    sessionStorage.setItem(KEY, text);
    localStorage.setItem(KEY, text.length > MOST_SHARED ? JSON.stringify(settings) : text);
    return null;
  } catch (error) {
    return troubleOf(error);
  }
}
