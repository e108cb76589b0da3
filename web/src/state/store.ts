// The current state, and what the library makes of it.

import { computed, effect, signal } from "@preact/signals";
import { ask, tryAsk } from "../library/editor";
import type { Action } from "./actions";
import type { State } from "./model";
import { load, save } from "./storage";

const current = signal(load());

export const state = computed((): State => current.value);

export function dispatch(...actions: Action[]): void {
  current.value = actions.reduce((state, action) => action(state), current.peek());
}

export const language = computed(() => state.value.language);
export const puzzle = computed(() => state.value.work.puzzles[state.value.job]);
export const towerPuzzle = computed(() => state.value.work.puzzles.tower);
export const game = computed(() => state.value.work.game);

export const reading = computed(() => ask("read", { puzzle: puzzle.value }, language.value));
export const isReadable = computed(() => !reading.value.remarks.some(({ isError }) => isError));

/** `null` if the tower's cubes cannot be read. */
export const standing = computed(() => tryAsk("stand", { puzzle: towerPuzzle.value, game: game.value }, language.value));

export const isStored = signal(true);

export function keepStored(): void {
  effect(() => {
    isStored.value = save(state.value);
  });
  addEventListener("beforeunload", (event) => {
    if (!isStored.value && state.value.past.length > 0) event.preventDefault();
  });
}
