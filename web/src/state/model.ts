// The page's one state value. Undo, storage and the address all derive from it.

import type { Language } from "../library/calls";
import type { Game, Job, Order, Paper, Puzzle } from "../library/messages";
import type { Phrase } from "../words/en";

export const TABS = ["play", "edit", "solve", "puzzles"] as const;
export type Tab = (typeof TABS)[number];

export const JOBS = ["tower", "arrange", "repaint", "block"] as const satisfies Job[];
export const DIFFICULTIES = ["easy", "medium", "hard"] as const;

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

/** All that undo brings back. The game is played with the tower's cubes. */
export interface Work {
  puzzles: Record<Job, Puzzle>;
  game: Game;
}

/** Work as it was on one side of a change, and the job that changed. */
export interface Revision {
  work: Work;
  job: Job;
}

export interface State {
  tab: Tab;
  job: Job;
  language: Language;
  work: Work;
  past: Revision[];
  future: Revision[];
  /** The field being typed in. Keystrokes in one field are undone together. */
  typing: string | null;
  /** The cube that the turn buttons act on. */
  selected: number;
  /** The last turn made, to animate. */
  lastTurn: { cube: number; move: string } | null;
  brush: string;
  order: Omit<Order, "seed">;
  paper: Paper;
  notice: Phrase | null;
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
