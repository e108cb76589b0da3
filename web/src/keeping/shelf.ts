// The saved puzzles. Each version has a key of its own in the storage, so a save never replaces another text.

import { signal } from "@preact/signals";
import { type Contents, type Identity, isIdentity, newId } from "../state/model";
import { drop, isStored, keysUnder, put, refusedKeys, sizeAt, trouble, tryAgain, valueAt } from "./storage";
import { fragments, isDated, isSameVersion, spares, type Version, versionOf } from "./versions";

/** It holds the format's version. A puzzle's label is under its id, and each version under `ID/KEY`. */
const PREFIX = "cubewright.3.puzzle.";

export interface Label extends Identity {
  isInBin: boolean;
  /** When it was added, deleted or restored, in milliseconds since 1970. */
  moved: number;
}

export interface Stored extends Version {
  key: string;
}

export interface Saved extends Label {
  /** The newest is first. */
  versions: [Stored, ...Stored[]];
}

/** With those in the bin. The one that was last touched is first. */
export const shelf = signal<Saved[]>([]);

function idIn(key: string): string {
  return key.slice(PREFIX.length).split("/")[0] ?? "";
}

/** A puzzle whose label is lost is still a puzzle. */
function labelOf(id: string): Label {
  const label = valueAt(PREFIX + id) as Label | null;
  if (!isIdentity(label)) return { id, name: "", origin: "typed", isInBin: false, moved: 0 };
  return { id, name: label.name, origin: label.origin, isInBin: label.isInBin === true, moved: Number(label.moved) || 0 };
}

export function read(id: string, keys = keysUnder(`${PREFIX}${id}/`)): Saved | undefined {
  const versions: Stored[] = [];
  for (const key of keys) {
    const value = valueAt(key);
    if (isDated(value)) versions.push({ ...value, key, isWhole: "isWhole" in value && value.isWhole === true });
  }
  const [newest, ...earlier] = versions.sort((a, b) => b.changed - a.changed || a.key.localeCompare(b.key));
  return newest && { ...labelOf(id), versions: [newest, ...earlier] };
}

function show(puzzles: (Saved | undefined)[]): void {
  const touched = ({ moved, versions }: Saved): number => Math.max(moved, versions[0].changed);
  shelf.value = puzzles.filter((saved) => saved !== undefined).sort((a, b) => touched(b) - touched(a));
}

function refresh(id: string): void {
  show([...shelf.peek().filter((saved) => saved.id !== id), read(id)]);
}

function refreshAll(): void {
  const keysById = new Map<string, string[]>();
  for (const key of keysUnder(PREFIX)) {
    const keys = keysById.get(idIn(key)) ?? [];
    keys.push(key);
    keysById.set(idIn(key), keys);
  }
  show(Array.from(keysById, ([id, keys]) => read(id, keys)));
}

/** Drops spare versions, the largest of each kind first, but only for as much as then fits. */
function makeRoom(): void {
  refreshAll();
  for (const { versions } of shelf.peek()) {
    for (const { key } of spares(versions).flat()) {
      if (!isStored(key)) drop(key);
    }
  }
  // A version that is only in memory may never be stored, so none that is stored may go on account of it.
  const byPuzzle = shelf.peek().map(({ versions }) => spares(versions.filter(({ key }) => isStored(key))));
  const ofKind = (kind: 0 | 1 | 2): { key: string; size: number }[] =>
    byPuzzle.flatMap((kinds) => kinds[kind].map(({ key }) => ({ key, size: sizeAt(key) }))).sort((a, b) => b.size - a.size);
  const stored = [...ofKind(0), ...ofKind(1), ...ofKind(2)];
  const room = stored.reduce((sum, { size }) => sum + size, 0);
  let wanted = 0;
  for (const size of refusedKeys().map(sizeAt).sort((a, b) => a - b)) {
    if (wanted + size <= room) wanted += size;
  }
  for (const { key, size } of stored) {
    if (wanted <= 0) break;
    drop(key);
    wanted -= size;
  }
  tryAgain();
  refreshAll();
}

/** It follows every change. */
function settle(...ids: string[]): void {
  tryAgain();
  if (trouble.peek() === "storageFull") makeRoom();
  else if (ids.length > 1) refreshAll();
  else ids.forEach(refresh);
}

function putLabel({ id, name, origin, isInBin, moved }: Label): void {
  put(PREFIX + id, JSON.stringify({ id, name, origin, isInBin, moved }));
}

/** A text that the puzzle has had before keeps its key, and takes the new date and game. */
function putVersion(id: string, version: Version, known: Stored[]): void {
  const key = known.find((other) => isSameVersion(other, version))?.key ?? `${PREFIX}${id}/${newId()}`;
  put(key, JSON.stringify(version));
}

/** Makes these contents the puzzle's newest version, and takes it out of the bin. A new puzzle gets this identity. */
export function addVersion(identity: Identity, contents: Contents): void {
  const { id } = identity;
  const saved = read(id);
  if (!saved || saved.isInBin) putLabel({ ...(saved ?? identity), isInBin: false, moved: Date.now() });
  // The clock may stand still, or be set back.
  const changed = Math.max(Date.now(), (saved?.versions[0].changed ?? 0) + 1);
  putVersion(id, versionOf(contents, changed), saved?.versions ?? []);
  const versions = read(id)?.versions ?? [];
  for (const fragment of fragments(versions)) {
    if (fragment !== versions[0]) drop(fragment.key);
  }
  settle(id);
}

export interface Arrival {
  label: Label;
  /** Each is a different text. */
  versions: Version[];
}

/** Adds puzzles from a file or an older format. Of one that is here already, only what is new is added. */
export function addPuzzles(arrivals: Arrival[]): void {
  const present = new Set(keysUnder(PREFIX).map(idIn));
  for (const { label, versions } of arrivals) {
    const known = (present.has(label.id) && read(label.id)?.versions) || [];
    if (known.length === 0) putLabel(label);
    for (const version of versions) {
      if (!known.some((other) => isSameVersion(other, version) && other.changed >= version.changed)) putVersion(label.id, version, known);
    }
  }
  settle(...arrivals.map(({ label }) => label.id));
}

export function relabel(id: string, parts: Partial<Label>): void {
  const saved = read(id);
  if (saved) putLabel({ ...saved, ...parts });
  settle(id);
}

/** Only those that were seen there go, and only if another tab has not taken them out since. */
export function emptyBin(): void {
  const ids = shelf.peek().filter(({ isInBin }) => isInBin).map(({ id }) => id);
  for (const id of ids) {
    if (labelOf(id).isInBin) [...keysUnder(`${PREFIX}${id}/`), PREFIX + id].forEach(drop);
  }
  settle(...ids);
}

/** Reads the shelf, and calls `react` whenever another tab may have changed it. */
export function watchShelf(react: () => void): void {
  refreshAll();
  addEventListener("storage", ({ key }) => {
    if (key === null) refreshAll();
    else if (key.startsWith(PREFIX)) refresh(idIn(key));
    else return;
    if (trouble.peek()) tryAgain();
    react();
  });
  // A page that Back brings out of the browser's cache has heard of nothing meanwhile.
  addEventListener("pageshow", ({ persisted }) => {
    if (!persisted) return;
    refreshAll();
    react();
  });
}
