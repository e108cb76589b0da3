// What Undo and Redo do on each screen. Puzzles shows no open puzzle, so there Undo only takes a deletion back.

import { lastDeleted, restore } from "../keeping/keeper";
import { notify, redo, undo } from "./actions";
import { dispatch, state } from "./store";

export function canUndo(): boolean {
  const { tab, job, past } = state.value;
  return tab === "puzzles" ? lastDeleted() !== undefined : past[job].length > 0;
}

export function canRedo(): boolean {
  const { tab, job, future } = state.value;
  return tab !== "puzzles" && future[job].length > 0;
}

export function undoHere(): void {
  if (state.value.tab !== "puzzles") return dispatch(undo);
  const id = lastDeleted();
  if (id !== undefined) restore(id);
  dispatch(notify(null));
}

export function redoHere(): void {
  if (canRedo()) dispatch(redo);
}
