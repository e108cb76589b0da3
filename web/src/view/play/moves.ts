// The six quarter turns, and the keys and swipes that make them.

export const MOVES = [
  ["y", "left"],
  ["y'", "right"],
  ["x", "up"],
  ["x'", "down"],
  ["z'", "anticlockwise"],
  ["z", "clockwise"],
] as const;

export type Move = (typeof MOVES)[number][0];

const PIXELS_A_QUARTER_TURN = 90;
/** A shorter drag is a tap. */
const LEAST_PIXELS = 18;

export function moveOfKey({ key, shiftKey, ctrlKey, metaKey, altKey }: KeyboardEvent): Move | undefined {
  const plain: Record<string, Move> = { ArrowLeft: "y", ArrowRight: "y'", ArrowUp: "x", ArrowDown: "x'" };
  const shifted: Record<string, Move> = { ArrowLeft: "z'", ArrowRight: "z" };
  return ctrlKey || metaKey || altKey ? undefined : (shiftKey ? shifted : plain)[key];
}

export interface Swipe {
  move: Move | undefined;
  /** How much of the turn the finger has made, from 0 to 1. */
  share: number;
  /** The cube as it follows the finger. */
  transform: string;
}

export function swipeOf(right: number, down: number): Swipe {
  const isSideways = Math.abs(right) >= Math.abs(down);
  const pixels = isSideways ? right : -down;
  const share = Math.min(1, Math.abs(pixels) / PIXELS_A_QUARTER_TURN);
  const move = isSideways ? (pixels < 0 ? "y" : "y'") : pixels > 0 ? "x" : "x'";
  return { move: Math.abs(pixels) < LEAST_PIXELS ? undefined : move, share, transform: `rotate${isSideways ? "Y" : "X"}(${Math.sign(pixels) * share * 90}deg)` };
}
