// The short jobs that a button starts: a hint, a new puzzle and pages to print.

import { saveFile } from "../files";
import { givenName, keep, reopen } from "../keeping/keeper";
import type { Handout, Order } from "../library/messages";
import { Task } from "../library/task";
import { go, notify, open, showHint } from "./actions";
import { BLANK, newEntry, questionOf } from "./model";
import { dispatch, entry, game, language, puzzle, state, towerPuzzle } from "./store";
import { whenever } from "./whenever";

export const hint = new Task("hint");
export const design = new Task("design");
export const printing = new Task("print");

function forgetDesignError(): void {
  if (!design.isRunning) design.clear();
}

export async function askForHint(): Promise<void> {
  forgetDesignError();
  const found = await hint.start({ puzzle: towerPuzzle.value, game: game.value }, language.value);
  if (found) dispatch(showHint(found));
}

/** Resolves to whether the new puzzle is open. It is only offered to a visitor who has turned to other cubes meanwhile. */
export async function makePuzzle(order: Omit<Order, "seed">): Promise<boolean> {
  const before = questionOf(towerPuzzle.value);
  const text = await design.start({ order: { ...order, seed: Math.floor(Math.random() * 1e9) } }, language.value);
  if (text === undefined) return false;
  const made = newEntry({ ...BLANK, text }, "designed");
  const isStillWanted = questionOf(towerPuzzle.value) === before && !["edit", "solve"].includes(state.value.tab);
  keep(made);
  dispatch(isStillWanted ? open(made) : notify({ phrase: "designReady", offer: { label: "play", take: (later) => go("play")(reopen(made.id)(later)) } }));
  return isStillWanted;
}

export async function print(handout: Handout): Promise<void> {
  const name = givenName(entry.value);
  const page = await printing.start({ puzzle: puzzle.value, name, handout, paper: state.value.paper }, language.value);
  if (page) saveFile(`${name ?? "cubewright"}-${handout}.html`, new Blob([page], { type: "text/html" }));
}

export function forgetStaleErrands(): void {
  whenever(() => questionOf(towerPuzzle.value), () => hint.clear());
  whenever(() => state.value.tab + questionOf(towerPuzzle.value), forgetDesignError);
}
