// The address names the tab and the job, so that Back and Forward move between them. A link is opened and then replaced.

import { computed, effect, signal } from "@preact/signals";
import { visit } from "../keeping/keeper";
import type { Job } from "../library/messages";
import { go, notify } from "./actions";
import { fromFragment } from "./link";
import { JOBS, type Tab, TABS } from "./model";
import { dispatch, state } from "./store";

export function fragmentOf(tab: Tab, job: Job): string {
  return tab === "edit" || tab === "solve" ? `#${tab}/${job}` : `#${tab}`;
}

const fragment = computed(() => fragmentOf(state.value.tab, state.value.job));

/** A dialog is a step in the history, so that Back closes it. */
export const dialog = signal<"share" | "table" | "versions" | null>(null);

export function openDialog(name: NonNullable<typeof dialog.value>): void {
  history.pushState("dialog", "");
  dialog.value = name;
}

export function closeDialog(): void {
  if (history.state !== "dialog") return;
  // A second call must not go back a second step.
  history.replaceState(null, "");
  history.back();
}

function readAddress(): void {
  const [named, job] = location.hash.slice(1).split("/");
  const tab = TABS.find((tab) => tab === named);
  if (tab) {
    dispatch(go(tab, JOBS.find((known) => known === job)));
  } else if (named) {
    const link = fromFragment(location.hash);
    dispatch(...(typeof link === "string" ? [notify({ phrase: link })] : [visit(link.puzzle, "linked", link.name), go(link.tab, link.puzzle.job)]));
  }
}

export function followAddress(): void {
  let isReading = false;
  const follow = (): void => {
    isReading = true;
    readAddress();
    isReading = false;
    history.replaceState(null, "", fragment.value);
  };
  follow();
  addEventListener("hashchange", follow);
  addEventListener("popstate", () => (dialog.value = null));
  effect(() => {
    if (fragment.value !== location.hash && !isReading) history.pushState(null, "", fragment.value);
  });
}
