import arch from "../../samples/arch.txt?raw";
import block from "../../samples/block.in?raw";
import drive from "../../samples/drive-ya-crazy.in?raw";
import classic from "../../samples/instant-insanity.in?raw";
import mixedDice from "../../samples/mixed-dice.in?raw";
import mutando from "../../samples/mutando.in?raw";
import repaint from "../../samples/repaint.in?raw";
import schossow from "../../samples/schossow-1900.in?raw";
import tantalizer from "../../samples/tantalizer-1947.in?raw";
import tower from "../../samples/tower.in?raw";
import unsolvable from "../../samples/unsolvable.in?raw";
import { BLANK } from "./link";
import type { Job, Puzzle } from "./protocol";
import { say } from "./words";

type Exhibit = [name: string, parts: Partial<Puzzle>];

/** The ready-made puzzles of a job. The first is the one that it opens with. */
export function gallery(job: Job): [name: string, puzzle: Puzzle][] {
  const towers: Exhibit[] = [
    ["Instant Insanity", { text: classic }],
    ["Schossow (1900)", { text: schossow }],
    ["Tantalizer (1947)", { text: tantalizer }],
    ["Mutando", { text: mutando }],
    ["Drive Ya Crazy", { text: drive }],
    [say("contestSample"), { text: tower }],
    [say("unsolvableSample"), { text: unsolvable }],
  ];
  const exhibits: Record<Job, Exhibit[]> = {
    tower: towers,
    play: towers,
    repaint: [
      [say("contestSample"), { text: repaint }],
      [say("mirrorSample"), { text: "red green blue yellow white black\nblack green blue yellow white red\n" }],
    ],
    block: [
      [say("contestSample"), { text: block }],
      [say("archSample"), { text: mixedDice, shape: arch }],
      [say("hugeSample"), { text: "1000000 2000000 300\n1 2 3 4 5 6\n" }],
    ],
  };
  return exhibits[job].map(([name, parts]) => [name, { ...BLANK, job, ...parts }]);
}
