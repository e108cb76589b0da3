// Format 1 of the storage had no list of puzzles: a person's own were only in the open work and the steps of undo.

import type { Game, Job, Puzzle } from "../library/messages";
import { readyMadeName } from "../state/gallery";
import { hash } from "../state/link";
import { type Entry, isBegun, JOBS, NEW_GAME, newEntry, questionOf, type State } from "../state/model";
import { sayIn } from "../words/phrases";
import { isTouchedUp } from "./versions";

interface Work {
  puzzles: Record<Job, Puzzle>;
  game: Game;
}

interface Stored extends Pick<State, "tab" | "job" | "language" | "order" | "paper"> {
  work: Work;
  past: { work: Work; job: Job }[];
  future: { work: Work; job: Job }[];
}

/** What format 2 kept of a tab. */
export interface Session extends Pick<State, "tab" | "job" | "language" | "order" | "paper"> {
  work?: State["work"];
  past?: Entry[];
  future?: Entry[];
}

/** One job's puzzle at each moment. Texts that differ by more than a touch are two puzzles. The same text gets the same id in every tab. */
function versions(moments: Work[], job: Job): Entry[] {
  const entries: Entry[] = [];
  for (const { puzzles, game } of moments) {
    const [puzzle, last] = [puzzles[job], entries.at(-1)];
    const name = readyMadeName(puzzle);
    const entry = newEntry(puzzle, name === undefined ? "typed" : "readyMade", name);
    const continues = last?.origin === "typed" && name === undefined && isTouchedUp(last.puzzle.text, puzzle.text);
    entries.push({ ...entry, id: continues ? last.id : `old-${hash(questionOf(puzzle))}`, game: job === "tower" ? game : NEW_GAME });
  }
  return entries;
}

/** `own` are the puzzles to save. It throws if the text is damaged. */
export function fromFormatOne(text: string): Session & { own: Entry[] } {
  const { work, past, future, ...settings } = JSON.parse(text) as Stored;
  const moments = [...past.map(({ work }) => work), work, ...future.map(({ work }) => work).reverse()];
  const byJob = Object.fromEntries(JOBS.map((job) => [job, versions(moments, job)])) as Record<Job, Entry[]>;
  const open = JOBS.map((job) => byJob[job][past.length] as Entry);
  const lastOfEach = new Map([...Object.values(byJob).flat(), ...open].map((entry) => [entry.id, entry]));
  const own = [...lastOfEach.values()].filter((entry) => entry.puzzle.text.trim() !== "" && (entry.origin === "typed" || isBegun(entry)));
  return {
    ...settings,
    work: Object.fromEntries(open.map((entry) => [entry.puzzle.job, entry])) as State["work"],
    past: past.map(({ job }, index) => byJob[job][index] as Entry),
    future: future.map(({ job }, index) => byJob[job].at(-1 - index) as Entry),
    own: own.map((entry, index) => ({ ...entry, name: entry.name || `${sayIn(settings.language, "typed")} ${index + 1}` })),
  };
}
