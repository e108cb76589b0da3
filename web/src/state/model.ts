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

export function forEachJob<Value>(make: (job: Job) => Value): Record<Job, Value> {
  return Object.fromEntries(JOBS.map((job) => [job, make(job)])) as Record<Job, Value>;
}

export interface Identity {
  id: string;
  /** The name that it came with, if any. A saved one can be renamed. */
  name: string;
  origin: Origin;
}

/** What a player has done with one tower. */
export interface Sheet {
  game: Game;
  /** A student's answer: each cube's four sides, as far as they are filled in. */
  table: string[][];
}

export const NEW_SHEET: Sheet = { game: NEW_GAME, table: [] };

/** A puzzle with all that was done with it. It is what is saved, and what undo brings back. */
export interface Contents extends Sheet {
  puzzle: Puzzle;
  /** Those of a set's other puzzles, by their position. */
  sheets: Record<number, Sheet>;
  /** A shape that is put aside while the solid is a box. */
  drawing: string;
}

export type Entry = Identity & Contents;

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

export function newIdentity(origin: Origin, name = ""): Identity {
  return { id: newId(), name, origin };
}

export function newEntry(puzzle: Puzzle, origin: Origin, name = ""): Entry {
  return { ...newIdentity(origin, name), ...NEW_SHEET, puzzle, sheets: {}, drawing: "" };
}

/** Equal for puzzles that ask the same of the same text. */
export function questionOf({ job, text, faces, dataset, mirrors, max, table, shape, rules }: Puzzle): string {
  return JSON.stringify([job, text, faces, dataset, mirrors, max, table, shape, rules]);
}

export function isBegun({ game }: Sheet): boolean {
  return game.turns.some((turn) => turn !== null);
}

export function isUsed(sheet: Sheet): boolean {
  return isBegun(sheet) || sheet.table.length > 0;
}

export function hasProgress(contents: Contents): boolean {
  return [contents, ...Object.values(contents.sheets)].some(isUsed);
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
  /** What can be undone and redone in each of them. */
  past: Record<Job, Entry[]>;
  future: Record<Job, Entry[]>;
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

function isSheet(value: unknown): value is Sheet {
  const isTexts = (row: unknown): boolean => Array.isArray(row) && row.every((text) => typeof text === "string");
  if (!conforms(value, { game: { turns: [] }, table: [] })) return false;
  const { game, table } = value as unknown as Sheet;
  const hasHintOrNone = game.hint === null || conforms(game.hint, { cube: 0, goal: "", undoes: false });
  return hasHintOrNone && isTexts(game.turns.map((turn) => turn ?? "")) && table.every(isTexts);
}

export function isContents(value: unknown): value is Contents {
  return conforms(value, { puzzle: {}, sheets: {}, drawing: "" }) && isPuzzle(value.puzzle) && [value, ...Object.values(value.sheets)].every(isSheet);
}

export function isIdentity(value: unknown): value is Identity {
  return conforms(value, { id: "", name: "", origin: "" }) && ORIGINS.includes(value.origin as Origin);
}

export function isEntry(value: unknown): value is Entry {
  return isIdentity(value) && isContents(value);
}
