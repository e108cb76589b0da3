import { computed, effect, untracked } from "@preact/signals";

/** Runs `react` at once, and again whenever `watched` gives another value. */
export function whenever(watched: () => unknown, react: () => void): void {
  const value = computed(watched);
  effect(() => {
    void value.value;
    untracked(react);
  });
}
