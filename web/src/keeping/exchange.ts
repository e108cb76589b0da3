// A file of saved puzzles, to keep or to carry to another device.

import { saveFile } from "../files";
import { type Notice, newIdentity } from "../state/model";
import { contentOf } from "./keeper";
import { isSaved, type Saved, shelf, write } from "./shelf";

const FORMAT = "cubewright puzzles";
const VERSION = 1;
const MOST_MEGABYTES = 64;

export function exportPuzzles(name: string, puzzles: Saved[]): void {
  saveFile(`${name}.json`, new Blob([JSON.stringify({ format: FORMAT, version: VERSION, puzzles })], { type: "application/json" }));
}

function parsed(text: string): Saved[] | "importNewer" | "importDamaged" {
  try {
    const { format, version, puzzles } = JSON.parse(text) as { format: unknown; version: number; puzzles: unknown[] };
    if (format === FORMAT && version > VERSION) return "importNewer";
    return format === FORMAT && puzzles.every(isSaved) ? puzzles : "importDamaged";
  } catch {
    return "importDamaged";
  }
}

/** Adds those that are not here already, and replaces none. */
export async function importPuzzles(file: File): Promise<Notice> {
  if (file.size > MOST_MEGABYTES * 1e6) return { phrase: "fileTooLarge", value: MOST_MEGABYTES };
  const puzzles = parsed(await file.text());
  if (typeof puzzles === "string") return { phrase: puzzles, value: file.name };
  const keyOf = (saved: Saved): string => saved.name + contentOf(saved);
  const present = new Set(shelf.peek().map(keyOf));
  const added = puzzles.filter((saved) => !present.has(keyOf(saved)));
  write(...added.map((saved) => ({ ...saved, ...newIdentity(saved.origin, saved.name) })));
  return added.length > 0 ? { phrase: "imported", value: added.length } : { phrase: "importedNone" };
}
