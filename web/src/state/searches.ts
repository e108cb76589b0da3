// Each job's searches. They go on, whatever is shown, until they are stopped or their puzzle changes.

import { computed, signal } from "@preact/signals";
import type { Job, Piece, Puzzle, Reading } from "../library/messages";
import { Task } from "../library/task";
import { JOBS, questionOf } from "./model";
import { isReadable, language, reading, state } from "./store";
import { whenever } from "./whenever";

/** The counts of each job, the one that people mean by "solutions" first. */
export const COUNTS = {
  tower: ["graph", "views", "sides", "placements"],
  arrange: ["arrangements", "sets", "placements"],
  repaint: [],
  block: [],
} as const satisfies Record<Job, string[]>;
export type Count = (typeof COUNTS)[Job][number];

/** A count can take hundreds of megabytes. */
const COUNTS_AT_ONCE = 2;
const NO_TOWERS = { towers: [], hasMore: true };

class Searches {
  readonly solution = new Task("solve");
  readonly counts = Object.fromEntries(Object.values(COUNTS).flat().map((count) => [count, new Task("count")])) as Record<Count, Task<"count">>;
  readonly answers = new Task("answers");
  readonly obstacle = new Task("obstacle");
  readonly repair = new Task("repair");
  readonly explanation = new Task("explain");
  readonly moreTowers = new Task("towers");
  /** The towers after the first that have been found so far. */
  readonly otherTowers = signal<{ towers: Piece[][]; hasMore: boolean }>(NO_TOWERS);

  private readonly aboutTheDataset = [this.solution, ...Object.values(this.counts), this.obstacle, this.repair, this.explanation, this.moreTowers];
  /** It rises whenever counts that are still waiting for their turn should not start. */
  private rounds = 0;

  constructor(private readonly job: Job) {}

  private get puzzle(): Puzzle {
    return state.value.work[this.job].puzzle;
  }

  get isRunning(): boolean {
    return [...this.aboutTheDataset, this.answers].some((task) => task.isRunning);
  }

  get isUnasked(): boolean {
    return this.solution.run.value === null && this.repair.run.value === null;
  }

  stop(): void {
    this.rounds += 1;
    [...this.aboutTheDataset, this.answers].forEach((task) => task.stop());
  }

  /** Finds one solution first, and then the counts, or the obstacle and a repair. What is known is not searched for again. */
  async solve({ datasets, hasUnknown }: Reading): Promise<void> {
    const request = { puzzle: this.puzzle };
    if (datasets > 1 && !this.answers.isRunning) void this.answers.finish(request, language.value);
    if (hasUnknown) return void this.repair.finish(request, language.value);
    const solved = await this.solution.finish(request, language.value);
    if (solved?.isSolvable) await this.countAll();
    else if (solved && this.job === "tower") [this.obstacle, this.repair].forEach((task) => void task.finish(request, language.value));
  }

  private async countAll(): Promise<void> {
    const { rounds, puzzle } = this;
    const waiting = [...COUNTS[this.job]];
    const lane = async (): Promise<void> => {
      for (let count = waiting.shift(); count && rounds === this.rounds; count = waiting.shift()) {
        await this.counts[count].finish({ puzzle, count }, language.value);
      }
    };
    await Promise.all(Array.from({ length: COUNTS_AT_ONCE }, lane));
  }

  explain(): void {
    if (!this.explanation.isRunning) void this.explanation.finish({ puzzle: this.puzzle }, language.value);
  }

  async findMoreTowers(): Promise<void> {
    const first = this.solution.result?.pieces.map(({ turn }) => turn) ?? [];
    const { towers } = this.otherTowers.value;
    const found = await this.moreTowers.start({ puzzle: this.puzzle, first, from: towers.length }, language.value);
    if (found) this.otherTowers.value = { ...found, towers: [...towers, ...found.towers] };
  }

  private forget(): void {
    this.rounds += 1;
    this.aboutTheDataset.forEach((task) => task.clear());
    this.otherTowers.value = NO_TOWERS;
  }

  /** Puts finished answers that hold the library's sentences into the current language. */
  private translate(): void {
    for (const task of [this.solution, this.obstacle, this.repair, this.explanation]) {
      if (task.run.value?.status === "done") void task.start({ puzzle: this.puzzle }, language.value);
    }
    this.moreTowers.clear();
    this.otherTowers.value = NO_TOWERS;
  }

  followThePuzzle(): void {
    const puzzle = computed(() => this.puzzle);
    whenever(() => questionOf({ ...puzzle.value, dataset: 0 }), () => this.answers.clear());
    whenever(() => questionOf(puzzle.value), () => this.forget());
    whenever(() => language.value, () => this.translate());
  }
}

const byJob = Object.fromEntries(JOBS.map((job) => [job, new Searches(job)])) as Record<Job, Searches>;

/** Those of the job that is shown. */
export const searches = computed(() => byJob[state.value.job]);

export function searchWhenAsked(): void {
  Object.values(byJob).forEach((one) => one.followThePuzzle());
  const due = (): Searches | false => state.value.tab === "solve" && isReadable.value && searches.value.isUnasked && searches.value;
  // The other effects of the same change run first, so that none of them clears the new search.
  whenever(due, () => queueMicrotask(() => void (due() && searches.value.solve(reading.value))));
}
