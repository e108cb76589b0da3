// Every change to the state. Each action takes the state and gives the next one.

import type { Language } from "../library/calls";
import { ask, tryAsk } from "../library/editor";
import type { Change, Game, Hint, Job, Puzzle } from "../library/messages";
import type { Phrase } from "../words/en";
import { NEW_GAME, type Revision, type State, type Tab, type Work } from "./model";

export type Action = (state: State) => State;

const MOST_UNDONE = 500;

export function withPalette(puzzle: Puzzle): Puzzle {
  return { ...puzzle, palette: ask("palette", { puzzle }) };
}

function revise(state: State, job: Job, work: Work, typing: string | null = null): State {
  const continues = typing !== null && typing === state.typing;
  const past = continues ? state.past : [...state.past.slice(1 - MOST_UNDONE), { work: state.work, job }];
  return { ...state, work, past, future: [], typing, lastTurn: null, notice: null };
}

/** A game lasts for as long as its cubes do. */
function withPuzzle(work: Work, puzzle: Puzzle): Work {
  const { text, faces, dataset } = work.puzzles.tower;
  const keepsGame = puzzle.job !== "tower" || (puzzle.text === text && puzzle.faces === faces && puzzle.dataset === dataset);
  return { puzzles: { ...work.puzzles, [puzzle.job]: puzzle }, game: keepsGame ? work.game : NEW_GAME };
}

export const go =
  (tab: Tab, job?: Job): Action =>
  (state) => ({ ...state, tab, job: tab === "play" ? "tower" : (job ?? state.job), typing: null, lastTurn: null });

export const speak =
  (language: Language): Action =>
  (state) => ({ ...state, language });

export const notify =
  (notice: Phrase | null): Action =>
  (state) => ({ ...state, notice });

/** Settings, which are not work and so are not undone. */
export const prefer =
  (settings: Partial<Pick<State, "selected" | "brush" | "order" | "paper">>): Action =>
  (state) => ({ ...state, ...settings });

/** Replaces a job's puzzle with another, from the gallery, a file, a link or the designer. */
export const open =
  (puzzle: Puzzle): Action =>
  (state) => {
    const work = withPuzzle(state.work, withPalette({ ...puzzle, palette: [] }));
    return JSON.stringify(work) === JSON.stringify(state.work) ? state : revise(state, puzzle.job, work);
  };

export const adjust =
  (parts: Partial<Puzzle>, typing: string | null = null): Action =>
  (state) => {
    const puzzle = { ...state.work.puzzles[state.job], ...parts };
    const hasOtherLabels = "text" in parts || "dataset" in parts;
    return revise(state, state.job, withPuzzle(state.work, hasOtherLabels ? withPalette(puzzle) : puzzle), typing);
  };

/** A paste, or the deletion of a selection, is undone on its own. */
export const type =
  (field: "text" | "faces" | "shape", value: string): Action =>
  (state) => {
    const isKeystroke = Math.abs(value.length - state.work.puzzles[state.job][field].length) === 1;
    return adjust({ [field]: value }, isKeystroke ? field : null)(state);
  };

/** Changes the text through the nets. The swatches stay as they are. */
export const edit =
  (change: Change, typing: string | null = null): Action =>
  (state) => {
    const before = state.work.puzzles[state.job];
    const edited = tryAsk("edit", { puzzle: before, change });
    if (!edited || edited.text === before.text) return state;
    const puzzle = { ...before, text: edited.text, faces: edited.isRewritten ? "" : before.faces };
    const notice = edited.isRewritten && before.text.trim() !== "" ? "rewritten" : null;
    return { ...revise(state, state.job, withPuzzle(state.work, puzzle), typing), notice };
  };

export const addSwatch =
  (label: string): Action =>
  (state) => {
    const puzzle = state.work.puzzles[state.job];
    const palette = ask("swatch", { palette: puzzle.palette, label });
    const brush = palette.find((swatch) => swatch.label.toLowerCase() === label.toLowerCase())?.label ?? label;
    return { ...state, brush, work: withPuzzle(state.work, { ...puzzle, palette }) };
  };

/** The game with its turns shortened, and without a hint that has been carried out. */
function settled(puzzle: Puzzle, game: Game): Game {
  const standing = tryAsk("stand", { puzzle, game });
  return standing ? { turns: standing.turns, hint: standing.advice && game.hint } : NEW_GAME;
}

export const turn =
  (cube: number, move: string): Action =>
  (state) => {
    const { puzzles, game } = state.work;
    const turns = Array.from({ length: Math.max(cube + 1, game.turns.length) }, (_, index) => game.turns[index] ?? null);
    turns[cube] = `${turns[cube] ?? ""} ${move}`;
    const work = { puzzles, game: settled(puzzles.tower, { ...game, turns }) };
    return { ...revise(state, "tower", work), selected: cube, lastTurn: { cube, move } };
  };

export const showHint =
  (hint: Hint): Action =>
  (state) => {
    const { puzzles, game } = state.work;
    return { ...state, selected: hint.cube, work: { puzzles, game: settled(puzzles.tower, { ...game, hint }) } };
  };

export const restart: Action = (state) => revise(state, "tower", { ...state.work, game: NEW_GAME });

/** Shows the job that changes, so that nothing is undone out of sight. */
function travel(state: State, { work, job }: Revision): State {
  const tab = state.tab === "play" && job !== "tower" ? "edit" : state.tab;
  return { ...state, work, job, tab, typing: null, lastTurn: null, notice: null };
}

export const undo: Action = (state) => {
  const last = state.past.at(-1);
  if (!last) return state;
  return { ...travel(state, last), past: state.past.slice(0, -1), future: [...state.future, { ...last, work: state.work }] };
};

export const redo: Action = (state) => {
  const next = state.future.at(-1);
  if (!next) return state;
  return { ...travel(state, next), future: state.future.slice(0, -1), past: [...state.past, { ...next, work: state.work }] };
};
