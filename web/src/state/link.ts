// A link's fragment is `vN.DATA.CHECK`: JSON in base64url, and that text's FNV-1a hash.

import type { Puzzle } from "../library/messages";
import { BLANK, isPuzzle, type Tab, TABS } from "./model";

export interface Link {
  puzzle: Puzzle;
  /** Where it opens, which decides whether the answer is seen. */
  tab: Tab;
}

function check(data: string): string {
  let hash = 0x811c9dc5;
  for (const character of data) hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, "0");
}

export function toFragment({ puzzle, tab }: Link): string {
  const json = JSON.stringify({ ...puzzle, palette: undefined, tab });
  const bytes = Array.from(new TextEncoder().encode(json), (byte) => String.fromCharCode(byte));
  const data = btoa(bytes.join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `#v2.${data}.${check(data)}`;
}

/** Version 1 had no tab. Playing was a job, and every other job opened on its answer. */
function fromVersionOne(fields: Record<string, unknown>): Record<string, unknown> {
  return fields.job === "play" ? { ...fields, job: "tower", tab: "play" } : { ...fields, tab: "solve" };
}

export function fromFragment(fragment: string): Link | "linkDamaged" | "linkNewer" {
  const [version = "", data = "", sum] = fragment.slice(1).split(".");
  if (version !== "v1" && version !== "v2") return /^v[1-9]\d*$/.test(version) ? "linkNewer" : "linkDamaged";
  if (sum !== check(data)) return "linkDamaged";
  try {
    const bytes = Uint8Array.from(atob(data.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
    const fields = JSON.parse(new TextDecoder().decode(bytes)) as Record<string, unknown>;
    const { tab: named, ...parts } = version === "v1" ? fromVersionOne(fields) : fields;
    const puzzle = { ...BLANK, ...parts, palette: [] };
    const tab = TABS.find((tab) => tab === named);
    return tab && isPuzzle(puzzle) ? { puzzle, tab } : "linkDamaged";
  } catch {
    return "linkDamaged";
  }
}
