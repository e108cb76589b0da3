// The page's one state value. Undo, storage and the address all derive from it.

import type { Language } from "../library/calls";
import type { Game, Job, Order, Paper, Puzzle } from "../library/messages";
import type { Phrase } from "../words/en";

export const TABS = ["play", "edit", "solve", "puzzles"] as const;
export type Tab = (typeof TABS)[number];

export const JOBS = ["tower", "arrange", "repaint", "block"] as const satisfies Job[];
export const DIFFICULTIES = ["easy", "medium", "hard"] as const;

export const LONGEST_NAME = 80;

export const BLANK: Puzzle = {
  job: "tower",
  text: "",
  faces: "",
  dataset: 0,
  mirrors: false,
  max: false,
  table: true,
  shape: "",
  rules: { size: [2, 2, 1], sides: "uniform", ends: "any", touching: "any", target: "", inOrder: false },
  palette: [],
};

export const NEW_GAME: Game = { turns: [], hint: null };

const ORIGINS = ["readyMade", "typed", "designed", "linked", "mended"] as const;
export type Origin = (typeof ORIGINS)[number];

/** A puzzle with all that was done with it. It is what is saved, and what undo brings back. */
export interface Entry {
  id: string;
  /** The name that it came with, if any. A saved one can be renamed. */
  name: string;
  origin: Origin;
  puzzle: Puzzle;
  game: Game;
  /** A shape that is put aside while the solid is a box. */
  drawing: string;
  /** A student's answer: each cube's four sides, as far as they are filled in. */
  table: string[][];
}

export function newIdentity(origin: Origin, name = ""): Pick<Entry, "id" | "name" | "origin"> {
  return { id: crypto.getRandomValues(new Uint32Array(2)).join("-"), name, origin };
}

export function newEntry(puzzle: Puzzle, origin: Origin, name = ""): Entry {
  return { ...newIdentity(origin, name), puzzle, game: NEW_GAME, drawing: "", table: [] };
}

/** Equal for puzzles that ask the same of the same text. */
export function questionOf({ job, text, faces, dataset, mirrors, max, table, shape, rules }: Puzzle): string {
  return JSON.stringify([job, text, faces, dataset, mirrors, max, table, shape, rules]);
}

export function isBegun({ game }: Entry): boolean {
  return game.turns.some((turn) => turn !== null);
}

export interface Notice {
  phrase: Phrase;
  value?: string | number;
  offer?: { label: Phrase; take: Action };
}

/** Every change to the state is one of these. */
export type Action = (state: State) => State;

export interface State {
  tab: Tab;
  job: Job;
  language: Language;
  /** The open puzzle of each job. The game is played with the tower's. */
  work: Record<Job, Entry>;
  past: Entry[];
  future: Entry[];
  /** Whether the tower was opened with an earlier game, which the player has yet to resume or drop. */
  offersResume: boolean;
  /** The field being typed in. Keystrokes in one field are undone together. */
  typing: string | null;
  /** The cube that the turn buttons act on. */
  selected: number;
  /** The last turn made, to animate. */
  lastTurn: { cube: number; move: string } | null;
  brush: string;
  order: Omit<Order, "seed">;
  paper: Paper;
  notice: Notice | null;
}

/** Whether a value from outside has the types that `model` has, at every depth. */
export function conforms<Model>(value: unknown, model: Model): value is Model {
  if (typeof model === "number") return Number.isInteger(value) && (value as number) >= 0 && (value as number) < 2 ** 32;
  if (typeof model !== "object" || model === null) return typeof value === typeof model;
  if (typeof value !== "object" || value === null || Array.isArray(value) !== Array.isArray(model)) return false;
  return Object.entries(model).every(([key, part]) => conforms((value as Record<string, unknown>)[key], part));
}

export function isPuzzle(value: unknown): value is Puzzle {
  const isPaint = (paint: unknown): boolean => conforms(paint, { label: "", fill: "", ink: "" });
  return conforms(value, BLANK) && JOBS.includes(value.job) && value.rules.size.length === 3 && value.palette.every(isPaint);
}

export function isEntry(value: unknown): value is Entry {
  const isTexts = (row: unknown): boolean => Array.isArray(row) && row.every((text) => typeof text === "string");
  if (!conforms(value, { id: "", name: "", origin: "", puzzle: {}, game: { turns: [] }, drawing: "", table: [] })) return false;
  const { origin, puzzle, game, table } = value as unknown as Entry;
  const hasHintOrNone = game.hint === null || conforms(game.hint, { cube: 0, goal: "", undoes: false });
  return ORIGINS.includes(origin) && isPuzzle(puzzle) && hasHintOrNone && isTexts(game.turns.map((turn) => turn ?? "")) && table.every(isTexts);
}
