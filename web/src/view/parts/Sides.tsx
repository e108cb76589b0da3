// A cube's four sides in a row. The rows of a tower make a column for each side.

import type { JSX } from "preact";
import { FACES, SIDES } from "../../library/calls";
import type { Piece } from "../../library/messages";
import { say } from "../../words";
import { paintOn, Tile } from "./cubes";

export function describe({ cube, faces, marked }: Piece): string {
  const words = FACES.map((face, index) => `${say(face)} ${paintOn(faces, face).label}${marked.includes(index) ? ` (${say("clash")})` : ""}`);
  return `${say("cube", cube + 1)}: ${words.join(", ")}`;
}

export function SideNames(): JSX.Element {
  return (
    <span class="sides names" aria-hidden="true">
      {SIDES.map((side) => (
        <span key={side}>{say(side)}</span>
      ))}
    </span>
  );
}

export function Sides({ piece }: { piece: Piece }): JSX.Element {
  return (
    <span class="sides" aria-hidden="true">
      {SIDES.map((side) => (
        <Tile key={side} paint={paintOn(piece.faces, side)} isMarked={piece.marked.includes(FACES.indexOf(side))} />
      ))}
    </span>
  );
}
