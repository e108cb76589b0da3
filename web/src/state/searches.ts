// The searches of the page. Each goes on, whatever tab is shown, until it is stopped or its puzzle changes.

import { computed, effect, signal, untracked } from "@preact/signals";
import type { Handout, Job, Order, Piece, Puzzle } from "../library/messages";
import { Task } from "../library/task";
import { saveFile } from "../files";
import { open, showHint } from "./actions";
import { BLANK } from "./model";
import { dispatch, game, isReadable, language, puzzle, reading, state, towerPuzzle } from "./store";

/** The counts of each job, the one that people mean by "solutions" first. */
export const COUNTS = {
  tower: ["graph", "sides", "views", "placements"],
  arrange: ["arrangements", "sets", "placements"],
  repaint: [],
  block: [],
} as const satisfies Record<Job, string[]>;
export type Count = (typeof COUNTS)[Job][number];

/** A count can take hundreds of megabytes. */
const COUNTS_AT_ONCE = 2;

export const solution = new Task("solve");
export const counts = Object.fromEntries(Object.values(COUNTS).flat().map((count) => [count, new Task("count")])) as Record<Count, Task<"count">>;
export const answers = new Task("answers");
export const obstacle = new Task("obstacle");
export const explanation = new Task("explain");
export const moreTowers = new Task("towers");
export const hint = new Task("hint");
export const design = new Task("design");
export const printing = new Task("print");

/** The towers after the first that have been found so far. */
export const otherTowers = signal<{ towers: Piece[][]; hasMore: boolean }>({ towers: [], hasMore: true });

const aboutTheDataset = [solution, ...Object.values(counts), obstacle, explanation, moreTowers];

export const isSolving = computed(() => [...aboutTheDataset, answers].some((task) => task.isRunning));

/** It rises whenever counts that are still waiting for their turn should not start. */
let rounds = 0;

export function stopSolving(): void {
  rounds += 1;
  [...aboutTheDataset, answers].forEach((task) => task.stop());
}

async function countAll(asked: Puzzle): Promise<void> {
  const round = rounds;
  const waiting = [...COUNTS[asked.job]];
  const lane = async (): Promise<void> => {
    for (let count = waiting.shift(); count; count = waiting.shift()) {
      await counts[count].finish({ puzzle: asked, count }, language.value);
      if (round !== rounds) return;
    }
  };
  await Promise.all(Array.from({ length: COUNTS_AT_ONCE }, lane));
}

/** Finds one solution first, and then the counts or the obstacle. What is already known is not searched for again. */
export async function solve(): Promise<void> {
  const request = { puzzle: puzzle.value };
  if (reading.value.datasets > 1 && !answers.isRunning) void answers.finish(request, language.value);
  const solved = await solution.finish(request, language.value);
  if (solved?.isSolvable) await countAll(request.puzzle);
  else if (solved && request.puzzle.job === "tower") await obstacle.finish(request, language.value);
}

export function explain(): void {
  if (!explanation.isRunning) void explanation.finish({ puzzle: puzzle.value }, language.value);
}

export async function findMoreTowers(): Promise<void> {
  const first = solution.result?.pieces.map(({ turn }) => turn) ?? [];
  const { towers } = otherTowers.value;
  const found = await moreTowers.start({ puzzle: puzzle.value, first, from: towers.length }, language.value);
  if (found) otherTowers.value = { ...found, towers: [...towers, ...found.towers] };
}

export async function askForHint(): Promise<void> {
  const found = await hint.start({ puzzle: towerPuzzle.value, game: game.value }, language.value);
  if (found) dispatch(showHint(found));
}

/** Resolves to whether there is a new puzzle. */
export async function makePuzzle(order: Omit<Order, "seed">): Promise<boolean> {
  const text = await design.start({ order: { ...order, seed: Math.floor(Math.random() * 1e9) } }, language.value);
  if (text) dispatch(open({ ...BLANK, text }));
  return text !== undefined;
}

export async function print(handout: Handout): Promise<void> {
  const page = await printing.start({ puzzle: puzzle.value, handout, paper: state.value.paper }, language.value);
  if (page) saveFile(`cubewright-${handout}.html`, new Blob([page], { type: "text/html" }));
}

/** Runs `react` at once, and again whenever `watched` gives another value. */
function whenever(watched: () => unknown, react: () => void): void {
  const value = computed(watched);
  effect(() => {
    void value.value;
    untracked(react);
  });
}

function question(asked: Puzzle, ignored: Partial<Puzzle> = {}): string {
  return JSON.stringify({ ...asked, palette: [], ...ignored });
}

/** Puts finished answers that hold the library's sentences into the current language. */
function translate(): void {
  for (const task of [solution, obstacle, explanation]) {
    if (task.run.value?.status === "done") void task.start({ puzzle: puzzle.value }, language.value);
  }
  moreTowers.clear();
  otherTowers.value = { towers: [], hasMore: true };
}

export function searchWhenAsked(): void {
  whenever(() => question(towerPuzzle.value), () => hint.clear());
  whenever(() => question(puzzle.value, { dataset: 0 }), () => answers.clear());
  whenever(
    () => question(puzzle.value),
    () => {
      rounds += 1;
      aboutTheDataset.forEach((task) => task.clear());
      otherTowers.value = { towers: [], hasMore: true };
    },
  );
  whenever(() => language.value, translate);
  const isDue = (): boolean => state.value.tab === "solve" && isReadable.value && solution.run.value === null;
  // The other effects of the same change run first, so that none of them clears the new search.
  whenever(isDue, () => queueMicrotask(() => void (isDue() && solve())));
}
