// A link's fragment is `v1.DATA.CHECK`: the puzzle as JSON in base64url, and that text's FNV-1a hash.

import { JOBS, type Puzzle } from "./protocol";

export const BLANK: Puzzle = { job: "tower", text: "", faces: "", dataset: 0, mirrors: false, max: false, table: true, shape: "" };

function check(data: string): string {
  let hash = 0x811c9dc5;
  for (const character of data) hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, "0");
}

export function toFragment(puzzle: Puzzle): string {
  const bytes = Array.from(new TextEncoder().encode(JSON.stringify(puzzle)), (byte) => String.fromCharCode(byte));
  const data = btoa(bytes.join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `#v1.${data}.${check(data)}`;
}

export function fromFragment(fragment: string): Puzzle | "linkDamaged" | "linkNewer" {
  const [version = "", data = "", sum] = fragment.slice(1).split(".");
  if (version !== "v1") return /^v[1-9]\d*$/.test(version) ? "linkNewer" : "linkDamaged";
  if (sum !== check(data)) return "linkDamaged";
  try {
    const bytes = Uint8Array.from(atob(data.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
    const puzzle = { ...BLANK, ...(JSON.parse(new TextDecoder().decode(bytes)) as Partial<Puzzle>) };
    const isWhole = Object.entries(BLANK).every(([key, value]) => typeof puzzle[key as keyof Puzzle] === typeof value);
    return isWhole && JOBS.includes(puzzle.job) ? puzzle : "linkDamaged";
  } catch {
    return "linkDamaged";
  }
}
