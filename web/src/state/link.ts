// A link's fragment is `vN.DATA.CHECK`: JSON in base64url, and that text's FNV-1a hash.

import type { Puzzle } from "../library/messages";
import { BLANK, isPuzzle, LONGEST_NAME, type Tab, TABS } from "./model";

export interface Link {
  puzzle: Puzzle;
  name: string;
  /** Where it opens, which decides whether the answer is seen. */
  tab: Tab;
}

export function hash(text: string): string {
  let mixed = 0x811c9dc5;
  for (const character of text) mixed = Math.imul(mixed ^ character.charCodeAt(0), 0x01000193);
  return (mixed >>> 0).toString(16).padStart(8, "0");
}

export function toFragment({ puzzle, name, tab }: Link): string {
  const isUsual = ([key, value]: [string, unknown]): boolean => key === "palette" || JSON.stringify(value) === JSON.stringify(BLANK[key as keyof Puzzle]);
  const json = JSON.stringify({ ...Object.fromEntries(Object.entries(puzzle).filter((field) => !isUsual(field))), name, tab });
  const bytes = Array.from(new TextEncoder().encode(json), (byte) => String.fromCharCode(byte));
  const data = btoa(bytes.join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `#v2.${data}.${hash(data)}`;
}

/** Version 1 had no tab. Playing was a job, and every other job opened on its answer. */
function fromVersionOne(fields: Record<string, unknown>): Record<string, unknown> {
  return fields.job === "play" ? { ...fields, job: "tower", tab: "play" } : { ...fields, tab: "solve" };
}

export function fromFragment(fragment: string): Link | "linkDamaged" | "linkNewer" {
  const [version = "", data = "", sum] = fragment.slice(1).split(".");
  if (version !== "v1" && version !== "v2") return /^v[1-9]\d*$/.test(version) ? "linkNewer" : "linkDamaged";
  if (sum !== hash(data)) return "linkDamaged";
  try {
    const bytes = Uint8Array.from(atob(data.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
    const fields = JSON.parse(new TextDecoder().decode(bytes)) as Record<string, unknown>;
    const { tab: named, name = "", ...parts } = version === "v1" ? fromVersionOne(fields) : fields;
    const puzzle = { ...BLANK, ...parts, palette: [] };
    const tab = TABS.find((tab) => tab === named);
    return tab && isPuzzle(puzzle) && typeof name === "string" ? { puzzle, name: name.slice(0, LONGEST_NAME), tab } : "linkDamaged";
  } catch {
    return "linkDamaged";
  }
}
