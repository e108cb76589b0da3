// The calls into the library. The shapes of requests and replies are generated, in `messages.ts`.

import type * as Messages from "./messages";

/** The library lists a cube's faces in this order. */
export const FACES = ["top", "bottom", "front", "back", "left", "right"] as const;
export const SIDES = ["front", "right", "back", "left"] as const;
export type Face = (typeof FACES)[number];

export const LANGUAGES = ["en", "ko"] as const;
export type Language = (typeof LANGUAGES)[number];

export interface Replies {
  geometry: Messages.Geometry;
  read: Messages.Reading;
  palette: Messages.Paint[];
  swatch: Messages.Paint[];
  edit: Messages.Edited;
  stand: Messages.Standing;
  disguise: string | null;
  solve: Messages.Solved;
  count: string;
  answers: null;
  unsolvable: number;
  towers: Messages.Towers;
  obstacle: Messages.Obstacle;
  repair: Messages.Repair;
  mark: string[];
  explain: Messages.Explanation;
  print: string;
  design: string;
  open: string | null;
  hint: Messages.Hint | null;
}

export type Arguments<Name extends keyof Replies> = Omit<Extract<Messages.EditorRequest | Messages.SolverRequest, { call: Name }>, "call">;

/** Half of a surrogate pair, which a text box can hold, is no character to the library. */
export function encode(call: string, request: object): string {
  return JSON.stringify({ call, ...request }, (_, value: unknown) => (typeof value === "string" ? value.toWellFormed() : value));
}

/** Unknown figures are NaN. */
export interface Progress {
  nodes: number;
  share: number;
  lower: number;
  upper: number;
}

export type ToWorker = WebAssembly.Module | { request: string; language: Language };
export type FromWorker = { progress: Progress } | { answers: string[] } | { reply: string } | { error: string } | { crash: string };
