// The current state, and what the library makes of it.

import { computed, signal } from "@preact/signals";
import { load } from "../keeping/session";
import { ask, tryAsk } from "../library/editor";
import type { Action, State } from "./model";

const current = signal(load());

export const state = computed((): State => current.value);

export function dispatch(...actions: Action[]): void {
  current.value = actions.reduce((state, action) => action(state), current.peek());
}

export const language = computed(() => state.value.language);
export const entry = computed(() => state.value.work[state.value.job]);
export const puzzle = computed(() => entry.value.puzzle);
export const towerPuzzle = computed(() => state.value.work.tower.puzzle);
export const game = computed(() => state.value.work.tower.game);

export const reading = computed(() => ask("read", { puzzle: puzzle.value }, language.value));
export const isReadable = computed(() => !reading.value.remarks.some(({ isError }) => isError));

/** `null` if the tower's cubes cannot be read. */
export const standing = computed(() => tryAsk("stand", { puzzle: towerPuzzle.value, game: game.value }, language.value));
