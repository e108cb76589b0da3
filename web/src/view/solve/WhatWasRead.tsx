import type { JSX } from "preact";
import { SIDES } from "../../library/calls";
import { puzzle, reading } from "../../state/store";
import { figure, say } from "../../words";
import { paintOn } from "../parts/cubes";
import { withCode } from "../parts/Written";

const COLUMNS = [...SIDES, "top", "bottom"] as const;

/** How the text was understood, and each face of each cube. */
export function WhatWasRead(): JSX.Element {
  const { cubes, nets, decisions } = reading.value;
  const isDice = puzzle.value.job === "block";
  const shown = nets ?? [];
  return (
    <details id="what-was-read">
      <summary>{say(isDice ? "kindsRead" : "cubesRead", figure(cubes))}</summary>
      <ul class="quiet">
        {decisions.map((decision) => (
          <li key={decision}>{withCode(decision)}</li>
        ))}
      </ul>
      <div class="wide" tabIndex={0}>
        <table>
          <tr>
            <td />
            {[...COLUMNS, ...(isDice ? (["supply"] as const) : [])].map((column) => (
              <th key={column}>{say(column)}</th>
            ))}
          </tr>
          {shown.map(({ faces, supply }, cube) => (
            <tr key={cube}>
              <th>{cube + 1}</th>
              {COLUMNS.map((face) => (
                <td key={face}>{paintOn(faces, face).label}</td>
              ))}
              {isDice && <td>{supply ?? say("unlimited")}</td>}
            </tr>
          ))}
        </table>
      </div>
      {cubes > shown.length && <p class="quiet">{say("moreCubes", figure(cubes - shown.length))}</p>}
    </details>
  );
}
