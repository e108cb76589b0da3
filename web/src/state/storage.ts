// The state in the browser's storage. A tab reads its own copy first, so two tabs do not take each other's work.

import { LANGUAGES } from "../library/calls";
import { withPalette } from "./actions";
import { firstPuzzle, inLanguage } from "./gallery";
import { conforms, isPuzzle, JOBS, NEW_GAME, type Revision, type State, TABS, type Work } from "./model";

/** It holds the format's version. */
const KEY = "cubewright.1";
const MOST_REVISIONS = 30;
/** Revisions are kept only of puzzles shorter than this, since each is a whole copy. */
const MOST_CHARACTERS = 20_000;

function fresh(): State {
  const language = /^ko\b/.test(navigator.language) ? "ko" : "en";
  const puzzles = Object.fromEntries(JOBS.map((job) => [job, withPalette(inLanguage(firstPuzzle(job), language))])) as Work["puzzles"];
  return {
    tab: "play",
    job: "tower",
    language,
    work: { puzzles, game: NEW_GAME },
    past: [],
    future: [],
    typing: null,
    selected: 0,
    lastTurn: null,
    brush: "",
    order: { cubes: 4, difficulty: "medium", puzzles: 1, unsolvable: 0 },
    paper: /-(US|CA)$/.test(navigator.language) ? "Letter" : "A4",
    notice: null,
  };
}

function isRevision({ work, job }: Revision): boolean {
  return JOBS.includes(job) && JOBS.every((job) => isPuzzle(work.puzzles[job])) && Array.isArray(work.game.turns);
}

/** Storage may be switched off, empty or damaged. */
function stored(storage: () => Storage, base: State): State | null {
  try {
    const state = { ...base, ...(JSON.parse(storage().getItem(KEY) ?? "") as Partial<State>) };
    const isWhole = TABS.includes(state.tab) && LANGUAGES.includes(state.language) && conforms(state.order, base.order);
    return isWhole && [state, ...state.past, ...state.future].every(isRevision) ? state : null;
  } catch {
    return null;
  }
}

export function load(): State {
  const base = fresh();
  return stored(() => sessionStorage, base) ?? stored(() => localStorage, base) ?? base;
}

/** Returns whether it is safely stored. */
export function save({ tab, job, language, work, past, future, order, paper }: State): boolean {
  const size = ({ puzzles }: Work): number => JOBS.reduce((sum, job) => sum + puzzles[job].text.length + puzzles[job].shape.length, 0);
  const latest = (revisions: Revision[]): Revision[] =>
    revisions.slice(Math.max(revisions.length - MOST_REVISIONS, revisions.findLastIndex(({ work }) => size(work) > MOST_CHARACTERS) + 1));
  const text = JSON.stringify({ tab, job, language, work, past: latest(past), future: latest(future), order, paper });
  try {
    sessionStorage.setItem(KEY, text);
    localStorage.setItem(KEY, text);
    return true;
  } catch {
    return false;
  }
}
