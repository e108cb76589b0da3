// The address names the tab and the job, so that Back and Forward move between them. A link is opened and then replaced.

import { computed, effect } from "@preact/signals";
import type { Job } from "../library/messages";
import { go, notify, open } from "./actions";
import { fromFragment } from "./link";
import { JOBS, type Tab, TABS } from "./model";
import { dispatch, state } from "./store";

export function fragmentOf(tab: Tab, job: Job): string {
  return tab === "edit" || tab === "solve" ? `#${tab}/${job}` : `#${tab}`;
}

const fragment = computed(() => fragmentOf(state.value.tab, state.value.job));

function readAddress(): void {
  const [named, job] = location.hash.slice(1).split("/");
  const tab = TABS.find((tab) => tab === named);
  if (tab) {
    dispatch(go(tab, JOBS.find((known) => known === job)));
  } else if (named) {
    const link = fromFragment(location.hash);
    dispatch(...(typeof link === "string" ? [notify(link)] : [open(link.puzzle), go(link.tab, link.puzzle.job)]));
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
  effect(() => {
    if (fragment.value !== location.hash && !isReading) history.pushState(null, "", fragment.value);
  });
}
