// The ready-made puzzles.

import arch from "../../../samples/arch.txt?raw";
import block from "../../../samples/block.in?raw";
import catalogue from "../../../crates/core/catalogue.json";
import mixedDice from "../../../samples/mixed-dice.in?raw";
import repaint from "../../../samples/repaint.in?raw";
import tower from "../../../samples/tower.in?raw";
import unsolvable from "../../../samples/unsolvable.in?raw";
import { type Language, LANGUAGES } from "../library/calls";
import type { BoxRules, Job, Puzzle } from "../library/messages";
import type { Phrase } from "../words/en";
import { sayIn, sayInEach } from "../words/phrases";
import { BLANK, type Entry, newEntry, questionOf } from "./model";

const HEADER = "front right back left top bottom\n";

const KOREAN_WORDS = new Map(
  Object.entries({
    ...{ front: "앞", right: "오른쪽", back: "뒤", left: "왼쪽", top: "위", bottom: "아래" },
    ...{ red: "빨강", green: "초록", blue: "파랑", yellow: "노랑", white: "하양", black: "검정", orange: "주황", cyan: "하늘" },
    ...{ purple: "보라", pink: "분홍", brown: "갈색", grey: "회색", lime: "연두", navy: "남색" },
  }),
);
// The designer has another word for cyan.
const ENGLISH_WORDS = new Map([...Array.from(KOREAN_WORDS, ([english, korean]) => [korean, english] as const), ["청록", "cyan"]]);

export function wordIn(word: string, language: Language): string {
  return (language === "ko" ? KOREAN_WORDS : ENGLISH_WORDS).get(word) ?? word;
}

/** With its header and colours in this language, if every one has a word there. So a contest's sample stays as the judge has it. */
export function inLanguage(puzzle: Puzzle, language: Language): Puzzle {
  let isComplete = true;
  const text = puzzle.text.replace(/#.*|[^\s\d]\S*/g, (word) => {
    if (word.startsWith("#")) return word;
    isComplete &&= wordIn(word, language) !== word;
    return wordIn(word, language);
  });
  return isComplete ? { ...puzzle, text } : puzzle;
}

export interface Published {
  name: string;
  title: string;
  year?: number | null;
  source: string;
  /** One for each kind of question that is asked of the cubes. */
  puzzles: Puzzle[];
}

/** The rules in the arguments of an `arrange` command. */
function rulesOf(command: string): BoxRules {
  const value = (flag: string): string | undefined => new RegExp(`--${flag} (\\S+)`).exec(command)?.[1];
  return {
    size: (value("box") ?? "").split("x").map(Number) as BoxRules["size"],
    sides: value("sides") ?? "any",
    ends: value("ends") ?? "any",
    touching: value("touching") ?? "any",
    target: value("target") ?? "",
    inOrder: command.includes("--in-order"),
  };
}

export const PUBLISHED: Published[] = catalogue.map(({ cubes, questions, ...entry }) => {
  const text = `${HEADER}${cubes.join("\n")}\n`;
  const commands = questions.map(({ command }) => command);
  const towers = commands.some((command) => command.startsWith("tower")) ? [{ ...BLANK, text }] : [];
  const boxes = commands.filter((command) => command.startsWith("arrange"));
  return { ...entry, puzzles: [...towers, ...boxes.map((command): Puzzle => ({ ...BLANK, job: "arrange", text, rules: rulesOf(command) }))] };
});

export const EXAMPLES: [Phrase, Puzzle][] = [
  ["towerSample", { ...BLANK, text: tower }],
  ["unsolvableSample", { ...BLANK, text: unsolvable }],
  ["repaintSample", { ...BLANK, job: "repaint", text: repaint }],
  ["mirrorSample", { ...BLANK, job: "repaint", text: "red green blue yellow white black\nblack green blue yellow white red\n" }],
  ["blockSample", { ...BLANK, job: "block", text: block }],
  ["archSample", { ...BLANK, job: "block", text: mixedDice, shape: arch }],
  ["hugeSample", { ...BLANK, job: "block", text: "1000000 2000000 300\n1 2 3 4 5 6\n" }],
];

function readyMade(language: Language): { name: string; puzzle: Puzzle }[] {
  const published = PUBLISHED.flatMap(({ title, puzzles }) => puzzles.map((puzzle) => ({ name: title, puzzle })));
  const examples = EXAMPLES.map(([phrase, puzzle]) => ({ name: sayIn(language, phrase), puzzle }));
  return [...published, ...examples].map(({ name, puzzle }) => ({ name, puzzle: inLanguage(puzzle, language) }));
}

export function readyMadeName(asked: Puzzle): string | undefined {
  return LANGUAGES.flatMap(readyMade).find(({ puzzle }) => questionOf({ ...puzzle, dataset: asked.dataset }) === questionOf(asked))?.name;
}

/** An example's name in this language. */
export function nameIn(name: string, language: Language): string {
  const example = EXAMPLES.find(([phrase]) => sayInEach(phrase).includes(name));
  return example ? sayIn(language, example[0]) : name;
}

/** What a job opens with. */
export function firstEntry(job: Job, language: Language): Entry {
  const first = readyMade(language).find(({ puzzle }) => puzzle.job === job);
  return newEntry(first?.puzzle ?? blankPuzzle(job), "readyMade", first?.name);
}

export function blankPuzzle(job: Job): Puzzle {
  return { ...BLANK, job, text: job === "block" ? "2 2 2\n0 0 0 0 0 0\n" : HEADER + "white white white white white white\n".repeat(4) };
}
