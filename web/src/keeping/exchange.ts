// A file of saved puzzles, to keep or to carry to another device.

import { type Contents, type Entry, isEntry, newIdentity, type Notice } from "../state/model";
import { withSheets } from "./formatTwo";
import { restore } from "./keeper";
import { addPuzzles, type Arrival, type Saved, shelf } from "./shelf";
import { contentsOf, currentOf, isDated, isSameVersion, type Version, versionOf } from "./versions";

const FORMAT = "cubewright puzzles";
const VERSION = 2;
const MOST_MEGABYTES = 64;

type Dated = Contents & { changed: number };

/** A puzzle as it is now, and its other versions. Version 1 had neither those nor a bin. */
interface Exported extends Entry, Dated {
  isInBin?: boolean;
  earlier?: Dated[];
}

function dated(version: Version): Dated {
  return { ...contentsOf(version), changed: version.changed };
}

/** The puzzle alone, as it is sent to someone. Its earlier versions might give its answer away. */
export function asItIsNow({ id, name, origin, versions }: Saved): Exported {
  return { id, name, origin, ...dated(currentOf(versions)) };
}

export function withItsPast(saved: Saved): Exported {
  const current = currentOf(saved.versions);
  return { ...asItIsNow(saved), isInBin: saved.isInBin, earlier: saved.versions.filter((version) => version !== current).map(dated) };
}

export function fileOf(puzzles: Exported[]): Blob {
  return new Blob([JSON.stringify({ format: FORMAT, version: VERSION, puzzles })], { type: "application/json" });
}

function isExported(value: unknown): value is Exported {
  if (!isEntry(value) || !isDated(value)) return false;
  const { earlier = [] } = value as Exported;
  return earlier.every((version) => isDated(version) && version.puzzle.job === value.puzzle.job);
}

function parsed(text: string): Exported[] | "importNewer" | "importDamaged" {
  try {
    const { format, version, puzzles } = JSON.parse(text) as { format: unknown; version: number; puzzles: unknown[] };
    if (format === FORMAT && version > VERSION) return "importNewer";
    const all = puzzles.map(withSheets);
    return format === FORMAT && all.every(isExported) ? all : "importDamaged";
  } catch {
    return "importDamaged";
  }
}

function playOf({ game, table, sheets }: Contents): string {
  return JSON.stringify([game.turns, table, sheets]);
}

/** Adds those that are not here already, and replaces none. */
export async function importPuzzles(file: File): Promise<Notice> {
  if (file.size > MOST_MEGABYTES * 1e6) return { phrase: "fileTooLarge", value: MOST_MEGABYTES };
  const puzzles = parsed(await file.text());
  if (typeof puzzles === "string") return { phrase: puzzles, value: file.name };
  const arrivals: Arrival[] = [];
  const restored: string[] = [];
  for (const puzzle of puzzles) {
    const { name, origin, isInBin = false, earlier = [] } = puzzle;
    const versions = [puzzle, ...earlier].map((version) => versionOf(version, version.changed));
    const wanted = versions.filter((version, index) => index === 0 || version.isWhole);
    const holds = (saved: Saved, version: Version): boolean => saved.versions.some((own) => isSameVersion(own, version) && playOf(own) === playOf(version));
    const present = shelf.peek().find((saved) => saved.name === name && wanted.every((version) => holds(saved, version)));
    if (!present) arrivals.push({ label: { ...newIdentity(origin, name), isInBin: isInBin === true, moved: Date.now() }, versions });
    else if (present.isInBin && !isInBin) restored.push(present.id);
  }
  addPuzzles(arrivals);
  restored.forEach(restore);
  const added = arrivals.length + restored.length;
  return added > 0 ? { phrase: "imported", value: added } : { phrase: "importedNone" };
}
