// The calls into the library. The shapes of requests and replies are generated, in `messages.ts`.

import type * as Messages from "./messages";

export type { Change, Geometry, Hint, Paint, Piece, Reading, Scene, Solved, Step } from "./messages";

export const JOBS = ["tower", "play", "repaint", "block"] as const;
export type Job = (typeof JOBS)[number];

export const COUNTS = ["views", "sides", "placements", "graph"] as const;

/** Everything that the visitor has entered, and all that a link holds. */
export type Puzzle = Omit<Messages.Input, "job"> & { job: Job };

/** A cube's faces come in this order. */
export const FACES = ["top", "bottom", "front", "back", "left", "right"] as const;

interface Replies {
  geometry: Messages.Geometry;
  read: Messages.Reading;
  edit: string;
  solve: Messages.Solved;
  count: string;
  obstacle: Messages.Obstacle;
  nets: string;
  design: string;
  stand: Messages.Standing;
  hint: Messages.Hint | null;
}

type Sent<Request> = { [Key in keyof Request as Exclude<Key, "call">]: Key extends "puzzle" ? Puzzle : Request[Key] };

/** Each call's request and reply. */
export type Calls = { [Request in Messages.Request as Request["call"]]: [Sent<Request>, Replies[Request["call"]]] };

/** A request as JSON. Playing is a tab of the page, and to the library its puzzle is a tower. */
export function encode(request: object): string {
  return JSON.stringify(request, (key, value: unknown) => (key === "job" && value === "play" ? "tower" : value));
}

/** Unknown figures are NaN. */
export interface Progress {
  nodes: number;
  share: number;
  lower: number;
  upper: number;
}

export type FromWorker = { progress: Progress } | { reply: string } | { error: string };
