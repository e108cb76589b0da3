// Every change to the state. Each action takes the state and gives the next one.

import type { Language } from "../library/calls";
import { ask, tryAsk } from "../library/editor";
import type { Change, Game, Hint, Job, Puzzle } from "../library/messages";
import { type Action, BLANK, type Entry, isBegun, NEW_GAME, newEntry, newIdentity, type Notice, questionOf, type State, type Tab } from "./model";
import { layersOf, resized, type Size } from "./shape";

const MOST_UNDONE = 500;

export function withPalette(puzzle: Puzzle): Puzzle {
  return { ...puzzle, palette: ask("palette", { puzzle }) };
}

function put(state: State, entry: Entry): State {
  return { ...state, work: { ...state.work, [entry.puzzle.job]: entry } };
}

function revise(state: State, entry: Entry, typing: string | null = null): State {
  const { job } = entry.puzzle;
  const continues = typing !== null && typing === state.typing;
  const past = continues ? state.past : [...state.past.slice(1 - MOST_UNDONE), state.work[job]];
  const offersResume = state.offersResume && job !== "tower";
  return { ...put(state, entry), past, future: [], typing, lastTurn: null, offersResume, notice: typing ? state.notice : null };
}

/** A game lasts for as long as its cubes do. A ready-made puzzle that is changed becomes the visitor's own. */
function withPuzzle(entry: Entry, puzzle: Puzzle): Entry {
  const { text, faces, dataset } = entry.puzzle;
  const hasOtherCubes = puzzle.text !== text || puzzle.faces !== faces || puzzle.dataset !== dataset;
  const becomesOwn = entry.origin === "readyMade" && questionOf({ ...puzzle, dataset }) !== questionOf(entry.puzzle);
  return { ...entry, ...(becomesOwn && newIdentity("typed")), ...(hasOtherCubes && { game: NEW_GAME, table: [] }), puzzle };
}

export const go =
  (tab: Tab, job?: Job): Action =>
  (state) => ({ ...state, tab, job: tab === "play" ? "tower" : (job ?? state.job), typing: null, lastTurn: null });

export const speak =
  (language: Language): Action =>
  (state) => ({ ...state, language });

export const notify =
  (notice: Notice | null): Action =>
  (state) => ({ ...state, notice });

/** Settings, which are not work and so are not undone. */
export const prefer =
  (settings: Partial<Pick<State, "selected" | "brush" | "order" | "paper" | "offersResume">>): Action =>
  (state) => ({ ...state, ...settings });

/** Replaces a job's puzzle with another. */
export const open =
  (entry: Entry): Action =>
  (state) => {
    const before = state.work[entry.puzzle.job];
    const isOpen = JSON.stringify([before.id, before.game, questionOf(before.puzzle)]) === JSON.stringify([entry.id, entry.game, questionOf(entry.puzzle)]);
    const next = isOpen ? state : revise(state, { ...entry, puzzle: withPalette(entry.puzzle) });
    return entry.puzzle.job === "tower" ? { ...next, offersResume: isBegun(entry), selected: isOpen ? state.selected : 0 } : next;
  };

/** Makes this tab's versions of a puzzle a puzzle of their own. */
export const branch =
  (id: string, name: string): Action =>
  (state) => {
    const fresh = newIdentity("typed").id;
    const moved = (entry: Entry): Entry => (entry.id === id ? { ...entry, id: fresh, name } : entry);
    return Object.values(state.work).map(moved).reduce(put, { ...state, past: state.past.map(moved), future: state.future.map(moved) });
  };

export const adjust =
  (parts: Partial<Puzzle>, typing: string | null = null): Action =>
  (state) => {
    const entry = state.work[state.job];
    const puzzle = { ...entry.puzzle, ...parts };
    const hasOtherLabels = "text" in parts || "dataset" in parts;
    const drawing = puzzle.shape ? "" : entry.puzzle.shape || entry.drawing;
    return revise(state, { ...withPuzzle(entry, hasOtherLabels ? withPalette(puzzle) : puzzle), drawing }, typing);
  };

/** Letters typed in a row are undone together, and so are letters deleted. A paste is undone on its own. */
function typingOf(field: string, before: string, after: string): string | null {
  const growth = after.length - before.length;
  return Math.abs(growth) === 1 ? `${field} ${growth}` : null;
}

export const type =
  (field: "text" | "faces" | "shape", value: string): Action =>
  (state) =>
    adjust({ [field]: value }, typingOf(field, state.work[state.job].puzzle[field], value))(state);

/** Other cubes are another puzzle. The old one stays saved, and its options do not change what is asked of the new. */
export const replaceText =
  (text: string): Action =>
  (state) => {
    const { puzzle: before, drawing } = state.work[state.job];
    const { job, rules, palette, faces, mirrors, max, table, shape } = before;
    const plain = { ...BLANK, job, text, rules, palette };
    const dice = shape ? ask("read", { puzzle: plain }) : null;
    const puzzle = withPalette(dice?.nets && !dice.size ? { ...plain, shape } : plain);
    const options = { faces, mirrors, max, table, shape };
    const typing = text.length === 1 ? typingOf("text", "", text) : typingOf("text", before.text, text);
    const next = revise(state, { ...newEntry(puzzle, "typed"), drawing: puzzle.shape ? "" : shape || drawing }, typing);
    if (questionOf({ ...puzzle, ...options }) === questionOf(puzzle)) return next;
    return { ...next, notice: { phrase: "optionsDropped", offer: { label: "keepOptions", take: (later) => adjust(options)({ ...later, job }) } } };
  };

/** While sizes are being typed, each is applied to the drawing as it was before, so that the 1 of 10 crops nothing. */
export const resizeShape =
  (size: Size): Action =>
  (state) => {
    const original = (state.typing === "shape size" && state.past.at(-1)) || state.work.block;
    return adjust({ shape: resized(layersOf(original.puzzle.shape) ?? [], size) }, "shape size")(state);
  };

/** Changes the text through the nets. The swatches stay as they are. */
export const edit =
  (change: Change, typing: string | null = null): Action =>
  (state) => {
    const entry = state.work[state.job];
    const before = entry.puzzle;
    const edited = tryAsk("edit", { puzzle: before, change });
    if (!edited || edited.text === before.text) return state;
    const puzzle = { ...before, text: edited.text, faces: edited.isRewritten ? "" : before.faces };
    const notice: Notice | null = edited.isRewritten && before.text.trim() !== "" ? { phrase: "rewritten" } : null;
    return { ...revise(state, withPuzzle(entry, puzzle), typing), notice };
  };

export const addSwatch =
  (label: string): Action =>
  (state) => {
    const entry = state.work[state.job];
    const palette = ask("swatch", { palette: entry.puzzle.palette, label });
    const brush = palette.find((swatch) => swatch.label.toLowerCase() === label.toLowerCase())?.label ?? label;
    return { ...put(state, { ...entry, puzzle: { ...entry.puzzle, palette } }), brush };
  };

/** The tower's entry with this game, its turns shortened, and without a hint that has been carried out. */
function played({ work: { tower } }: State, game: Game): Entry {
  const standing = tryAsk("stand", { puzzle: tower.puzzle, game });
  return { ...tower, game: standing ? { turns: standing.turns, hint: standing.advice && game.hint } : NEW_GAME };
}

export const turn =
  (cube: number, move: string): Action =>
  (state) => {
    const { game } = state.work.tower;
    const turns = Array.from({ length: Math.max(cube + 1, game.turns.length) }, (_, index) => game.turns[index] ?? null);
    turns[cube] = `${turns[cube] ?? ""} ${move}`;
    return { ...revise(state, played(state, { ...game, turns })), selected: cube, lastTurn: { cube, move } };
  };

export const showHint =
  (hint: Hint): Action =>
  (state) => ({ ...put(state, played(state, { ...state.work.tower.game, hint })), selected: hint.cube });

export const restart: Action = (state) => revise(state, { ...state.work.tower, game: NEW_GAME });

export const fillIn =
  (table: string[][]): Action =>
  (state) =>
    revise(state, { ...state.work.tower, table }, "table");

/** Shows the job that changes, so that nothing is undone out of sight. */
function travel(state: State, entry: Entry): State {
  const { job } = entry.puzzle;
  const tab = state.tab === "play" && job !== "tower" ? "edit" : state.tab;
  return { ...put(state, entry), job, tab, typing: null, lastTurn: null, offersResume: false, notice: null };
}

export const undo: Action = (state) => {
  const last = state.past.at(-1);
  if (!last) return state;
  return { ...travel(state, last), past: state.past.slice(0, -1), future: [...state.future, state.work[last.puzzle.job]] };
};

export const redo: Action = (state) => {
  const next = state.future.at(-1);
  if (!next) return state;
  return { ...travel(state, next), future: state.future.slice(0, -1), past: [...state.past, state.work[next.puzzle.job]] };
};
