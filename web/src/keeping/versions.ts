// A puzzle's versions: which is current, which are worth showing, and which may go. Lists have the newest first.

import { ask } from "../library/editor";
import { type Contents, hasProgress, isContents, questionOf } from "../state/model";

export interface Version extends Contents {
  /** In milliseconds since 1970. */
  changed: number;
  /** Whether its cubes can be read. Otherwise it is half-typed. */
  isWhole: boolean;
}

/** A face painted, or a word typed. */
const LONGEST_TOUCH = 16;
const MILLISECONDS_TO_SETTLE = 60_000;

export function isDated(value: unknown): value is Contents & { changed: number } {
  return isContents(value) && "changed" in value && typeof value.changed === "number" && value.changed >= 0 && value.changed < 1e14;
}

export function contentsOf({ puzzle, game, table, sheets, drawing }: Contents): Contents {
  return { puzzle, game, table, sheets, drawing };
}

export function versionOf(contents: Contents, changed: number): Version {
  return { ...contentsOf(contents), changed, isWhole: ask("read", { puzzle: contents.puzzle }).nets !== null };
}

/** Playing, or turning to another puzzle of a set, makes no other version. */
export function isSameVersion(one: Contents, other: Contents): boolean {
  if (one.puzzle.text !== other.puzzle.text || one.drawing !== other.drawing) return false;
  return questionOf({ ...one.puzzle, dataset: 0 }) === questionOf({ ...other.puzzle, dataset: 0 });
}

/** Whether `longer` has all of `shorter`, and more text after it. */
function continues(longer: Version | undefined, shorter: Version | undefined): boolean {
  if (!longer || !shorter || !longer.puzzle.text.startsWith(shorter.puzzle.text)) return false;
  return isSameVersion({ ...longer, puzzle: { ...longer.puzzle, text: shorter.puzzle.text } }, shorter);
}

export function isTouchedUp(before: string, after: string): boolean {
  const [shorter, longer] = [Math.min(before.length, after.length), Math.max(before.length, after.length)];
  let [start, end] = [0, 0];
  while (start < shorter && before[start] === after[start]) start += 1;
  while (start + end < shorter && before.at(-1 - end) === after.at(-1 - end)) end += 1;
  return longer - start - end <= Math.min(LONGEST_TOUCH, longer / 3);
}

function isNear(one: Version | undefined, other: Version): boolean {
  return one !== undefined && isTouchedUp(one.puzzle.text, other.puzzle.text);
}

/** The half-typed ones whose text is all in the version before or after. */
export function fragments<Kept extends Version>(versions: Kept[]): Kept[] {
  return versions.filter((version, index) => !version.isWhole && (continues(versions[index - 1], version) || continues(versions[index + 1], version)));
}

/** Whether the next one came before the person had time to settle on this one. */
function isBrief(version: Version, newer: Version | undefined): boolean {
  return newer !== undefined && newer.changed - version.changed < MILLISECONDS_TO_SETTLE;
}

/** The one to open. That is the newest, unless the text was rubbed out: then it is the one from before that began. */
export function currentOf<Kept extends Version>(versions: Kept[]): Kept {
  const [newest, next] = versions as [Kept, Kept | undefined];
  const isRemnant = !newest.isWhole && (newest.puzzle.text.trim() === "" || continues(next, newest));
  if (!isRemnant) return newest;
  const whole = versions.filter(({ isWhole }) => isWhole);
  return whole.find((version, index) => !continues(whole[index + 1], version) || !isBrief(version, whole[index - 1] ?? newest)) ?? newest;
}

/** The whole ones that typing on, or rubbing out, only passed through. */
function steps<Kept extends Version>(whole: Kept[]): Kept[] {
  return whole.filter((version, index) => {
    const [newer, older] = [whole[index - 1], whole[index + 1]];
    if (hasProgress(version) || !isBrief(version, newer)) return false;
    const isRubbedOut = continues(older, version) && continues(version, newer);
    return isRubbedOut || whole.slice(0, index).findLast((later) => continues(later, version)) !== undefined;
  });
}

/** Those that a person is likely to look for. */
export function landmarks<Kept extends Version>(versions: Kept[]): Kept[] {
  const passed = new Set([...fragments(versions), ...steps(versions.filter(({ isWhole }) => isWhole))]);
  const others = versions.filter((version) => !passed.has(version));
  return others.filter((version, index) => version.isWhole || !isNear(others[index - 1], version));
}

/**
 * Those that may go when the storage is full, in the order in which they do: the half-typed, then the steps, and then
 * those that differ by a word from the ones before and after. The newest, and the last whole one, are never among them.
 */
export function spares<Kept extends Version>(versions: Kept[]): [Kept[], Kept[], Kept[]] {
  const whole = versions.filter(({ isWhole }) => isWhole);
  const passed = steps(whole);
  const others = whole.filter((version) => !passed.includes(version));
  const touches = others.filter((version, index) => !hasProgress(version) && isNear(others[index - 1], version) && isNear(others[index + 1], version));
  return [versions.slice(1).filter(({ isWhole }) => !isWhole), passed, touches];
}
