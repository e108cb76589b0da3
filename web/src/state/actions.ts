// Every change to the state. Each action takes the state and gives the next one.

import type { Language } from "../library/calls";
import { ask, tryAsk } from "../library/editor";
import type { Change, Game, Hint, Job, Puzzle } from "../library/messages";
import { blankPuzzle, inLanguage, nameIn, wordIn } from "./gallery";
import { type Action, BLANK, type Contents, type Entry, forEachJob, isBegun, isUsed, NEW_GAME, NEW_SHEET, newEntry, newIdentity, type Notice, questionOf, type Sheet, type State, type Tab } from "./model";
import { layersOf, resized, type Size } from "./shape";

const MOST_UNDONE = 500;

export function withPalette(puzzle: Puzzle): Puzzle {
  return { ...puzzle, palette: ask("palette", { puzzle }) };
}

function put(state: State, entry: Entry): State {
  return { ...state, work: { ...state.work, [entry.puzzle.job]: entry } };
}

function remember(state: State, job: Job, past: Entry[], future: Entry[]): State {
  return { ...state, past: { ...state.past, [job]: past }, future: { ...state.future, [job]: future } };
}

/** Changes the open puzzle, in a way that can be undone. */
function revise(state: State, entry: Entry, typing: string | null = null): State {
  const { job } = entry.puzzle;
  const continues = typing !== null && typing === state.typing;
  const past = continues ? state.past[job] : [...state.past[job].slice(1 - MOST_UNDONE), state.work[job]];
  const offersResume = state.offersResume && job !== "tower";
  return { ...remember(put(state, entry), job, past, []), typing, lastTurn: null, offersResume, notice: typing ? state.notice : null };
}

/** Each puzzle of a set has its own game and table. */
function turnedTo({ puzzle, game, table, sheets }: Entry, dataset: number): Sheet & Pick<Entry, "sheets"> {
  const { [dataset]: wanted = NEW_SHEET, ...others } = sheets;
  return { ...wanted, sheets: isUsed({ game, table }) ? { ...others, [puzzle.dataset]: { game, table } } : others };
}

/** A game lasts for as long as its cubes do. A ready-made puzzle that is changed becomes the visitor's own. */
function withPuzzle(entry: Entry, puzzle: Puzzle): Entry {
  const { text, faces, dataset } = entry.puzzle;
  const becomesOwn = entry.origin === "readyMade" && questionOf({ ...puzzle, dataset }) !== questionOf(entry.puzzle);
  const changed = { ...entry, ...(becomesOwn && newIdentity("typed")), puzzle };
  if (puzzle.text !== text || puzzle.faces !== faces) return { ...changed, ...NEW_SHEET, sheets: {} };
  return puzzle.dataset === dataset ? changed : { ...changed, ...turnedTo(entry, puzzle.dataset) };
}

/** A puzzle that the page supplied, with its colours in this language. What a visitor has typed stays as it is. */
export function translated(entry: Entry, language: Language): Entry {
  if (entry.origin !== "readyMade" && entry.origin !== "designed") return entry;
  const [name, puzzle] = [nameIn(entry.name, language), inLanguage(entry.puzzle, language)];
  if (puzzle.text === entry.puzzle.text) return { ...entry, name };
  const sheet = ({ game, table }: Sheet): Sheet => ({ game, table: table.map((row) => row.map((label) => wordIn(label, language))) });
  const sheets = Object.fromEntries(Object.entries(entry.sheets).map(([dataset, other]) => [dataset, sheet(other)]));
  const palette = puzzle.palette.map((paint) => ({ ...paint, label: wordIn(paint.label, language) }));
  return { ...entry, ...sheet(entry), name, sheets, puzzle: { ...puzzle, palette } };
}

/** A notice is about the screen that it came on, unless it offers something. */
export const go =
  (tab: Tab, job?: Job): Action =>
  (state) => {
    const notice = tab === state.tab || state.notice?.offer ? state.notice : null;
    return { ...state, tab, job: tab === "play" ? "tower" : (job ?? state.job), typing: null, lastTurn: null, notice };
  };

export const speak =
  (language: Language): Action =>
  (state) => {
    const each = (entries: State["past"]): State["past"] => forEachJob((job) => entries[job].map((entry) => translated(entry, language)));
    return { ...state, language, work: forEachJob((job) => translated(state.work[job], language)), past: each(state.past), future: each(state.future) };
  };

export const notify =
  (notice: Notice | null): Action =>
  (state) => ({ ...state, notice });

/** Settings, which are not work and so are not undone. */
export const prefer =
  (settings: Partial<Pick<State, "selected" | "brush" | "order" | "paper" | "offersResume">>): Action =>
  (state) => ({ ...state, ...settings });

/** Replaces a job's puzzle with another, which has nothing to undo yet. */
export const open =
  (given: Entry, { asItIs = false } = {}): Action =>
  (state) => {
    const entry = given.origin === "readyMade" && !asItIs ? translated(given, state.language) : given;
    const { job } = entry.puzzle;
    const before = state.work[job];
    const isOpen = JSON.stringify([before.id, before.game, questionOf(before.puzzle)]) === JSON.stringify([entry.id, entry.game, questionOf(entry.puzzle)]);
    const next = isOpen ? state : remember(revise(state, { ...entry, puzzle: withPalette(entry.puzzle) }), job, [], []);
    return job === "tower" ? { ...next, offersResume: isBegun(entry), selected: isOpen ? state.selected : 0 } : next;
  };

export const startAnother: Action = (state) => open(newEntry(blankPuzzle(state.job), "readyMade"))(state);

/** Makes an earlier version the open puzzle's newest. */
export const restoreVersion =
  ({ puzzle, game, table, sheets, drawing }: Contents): Action =>
  (state) =>
    revise(state, { ...state.work[puzzle.job], puzzle, game, table, sheets, drawing });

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

/** A puzzle of this text with none of another's options, but for its shape if the dice come with no size. */
function plainly({ job, rules, palette, shape }: Puzzle, text: string): Puzzle {
  const plain = { ...BLANK, job, text, rules, palette };
  const dice = shape ? ask("read", { puzzle: plain }) : null;
  return withPalette(dice?.nets && !dice.size ? { ...plain, shape } : plain);
}

function offeringOptions(next: State, before: Puzzle): State {
  const { job, faces, mirrors, max, table, shape } = before;
  const [options, { puzzle }] = [{ faces, mirrors, max, table, shape }, next.work[job]];
  if (questionOf({ ...puzzle, ...options }) === questionOf(puzzle)) return next;
  return { ...next, notice: { phrase: "optionsDropped", offer: { label: "keepOptions", take: (later) => adjust(options)({ ...later, job }) } } };
}

/** The puzzle's next version has other cubes, so the options of the last do not change what is asked of them. */
export const replaceText =
  (text: string): Action =>
  (state) => {
    const entry = state.work[state.job];
    const [before, puzzle] = [entry.puzzle, plainly(entry.puzzle, text)];
    const typing = typingOf("text", text.length === 1 ? "" : before.text, text);
    const next = revise(state, { ...withPuzzle(entry, puzzle), drawing: puzzle.shape ? "" : before.shape || entry.drawing }, typing);
    return offeringOptions(entry.origin === "readyMade" ? next : notify({ phrase: "replaced" })(next), before);
  };

/** A file is another puzzle. */
export const openText =
  (text: string): Action =>
  (state) => {
    const before = state.work[state.job].puzzle;
    return offeringOptions(open(newEntry(plainly(before, text), "typed"))(state), before);
  };

/** While sizes are being typed, each is applied to the drawing as it was before, so that the 1 of 10 crops nothing. */
export const resizeShape =
  (size: Size): Action =>
  (state) => {
    const original = (state.typing === "shape size" && state.past.block.at(-1)) || state.work.block;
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

function travel(state: State, entry: Entry, past: Entry[], future: Entry[]): State {
  return { ...remember(put(state, entry), state.job, past, future), typing: null, lastTurn: null, offersResume: false, notice: null };
}

/** Like `redo`, it acts only on the puzzle that is shown. */
export const undo: Action = (state) => {
  const { job, work, past, future } = state;
  const last = past[job].at(-1);
  return last ? travel(state, last, past[job].slice(0, -1), [...future[job], work[job]]) : state;
};

export const redo: Action = (state) => {
  const { job, work, past, future } = state;
  const next = future[job].at(-1);
  return next ? travel(state, next, [...past[job], work[job]], future[job].slice(0, -1)) : state;
};
