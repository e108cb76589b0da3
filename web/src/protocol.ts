// The calls into the library. `wasm/src/lib.rs` has the same shapes.

export const JOBS = ["tower", "play", "repaint", "block"] as const;
export type Job = (typeof JOBS)[number];

export const COUNTS = ["views", "sides", "placements", "graph"] as const;

/** Everything that the visitor has entered, and all that a link holds. */
export interface Puzzle {
  job: Job;
  text: string;
  faces: string;
  dataset: number;
  mirrors: boolean;
  max: boolean;
  table: boolean;
  shape: string;
}

export interface Paint {
  label: string;
  fill: string;
  ink: string;
  clash?: boolean;
}

/** A cube's faces come in this order. */
export const FACES = ["top", "bottom", "front", "back", "left", "right"] as const;

export interface Piece {
  position: [number, number, number];
  faces: Paint[];
}

export interface Step {
  piece: number;
  move: string;
  faces: Paint[];
}

export interface Scene {
  pieces: Piece[];
  steps: Step[];
  partial: boolean;
}

/** CSS transforms that carry a panel to each face, and that undo each move. */
export interface Geometry {
  faces: string[];
  undo: Record<string, string>;
}

export type Change =
  | { kind: "paint"; cube: number; face: number; label: string }
  | { kind: "add"; label: string }
  | { kind: "remove"; cube: number };

export interface Reading {
  datasets: number;
  cubes: number;
  nets: Paint[][];
  colours: Paint[];
}

export interface Solved {
  answer: string;
  scene: Scene;
  picture: string;
  text: string;
}

export interface Hint {
  cube: number;
  turns: string;
  undoes: boolean;
}

/** Each call's request and reply. */
export interface Calls {
  geometry: [object, Geometry];
  read: [{ puzzle: Puzzle }, Reading];
  edit: [{ puzzle: Puzzle; change: Change }, string];
  solve: [{ puzzle: Puzzle }, Solved];
  count: [{ puzzle: Puzzle; count: string }, string];
  obstacle: [{ puzzle: Puzzle }, { cubes: number[]; reason: string | null; picture: string }];
  nets: [{ puzzle: Puzzle; letter: boolean }, string];
  design: [{ cubes: number; difficulty: string; seed: number }, string];
  stand: [{ puzzle: Puzzle; turns: string[] }, { pieces: Piece[]; clashes: number; turns: string[] }];
  hint: [{ puzzle: Puzzle; turns: string[]; moved: boolean[] }, Hint | null];
}

/** Unknown figures are NaN. */
export interface Progress {
  nodes: number;
  share: number;
  lower: number;
  upper: number;
}

export type FromWorker = { progress: Progress } | { reply: string } | { error: string };
