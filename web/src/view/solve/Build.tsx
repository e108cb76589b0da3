// An answer in 3D, and the steps that build it.

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { FACES } from "../../library/calls";
import type { Job, Paint, Piece, Solved } from "../../library/messages";
import { puzzle } from "../../state/store";
import { listed, say } from "../../words";
import { Net } from "../parts/cubes";
import { IconButton } from "../parts/Icon";
import { Stage } from "./Stage";

function instruction(job: Job, { cube, cell: [x, y, z], held, marked }: Piece, target: Paint[] | null): string {
  const place = say("cell", z + 1, y + 1, x + 1);
  if (held === null) return say("stepHiddenDie", cube + 1, place);
  switch (job) {
    case "tower":
      return cube === 0 ? say("stepFirstCube", held) : say("stepStack", cube + 1, held, cube);
    case "arrange":
      return say("stepFill", cube + 1, held, place);
    case "block":
      return say("stepDie", cube + 1, held, place);
    case "repaint": {
      const changes = FACES.flatMap((face, index) => (marked.includes(index) ? say("faceTo", say(face), target?.[index]?.label ?? "") : []));
      return changes.length > 0 ? say("stepRepaint", cube + 1, held, listed(changes)) : say("stepKeep", cube + 1, held);
    }
  }
}

export function Build({ pieces, isPartial, target, children }: Pick<Solved, "pieces" | "isPartial" | "target"> & { children?: ComponentChildren }): JSX.Element {
  const { job } = puzzle.value;
  // The whole answer shows until the visitor starts to step.
  const [chosen, choose] = useState<number | null>(null);
  useEffect(() => choose(null), [pieces]);
  const step = Math.min(chosen ?? 0, pieces.length - 1);
  const piece = pieces[step];
  if (!piece) return <p class="card">{say("partial")}</p>;
  // The cells of a solid that is cut down to be shown are not its real ones.
  const hasSteps = !(isPartial && job === "block");
  return (
    <section class="card build">
      <Stage job={job} pieces={pieces} current={hasSteps ? step : null} isBuilding={chosen !== null && job !== "repaint"} />
      <div class="beside">
        {hasSteps && (
          <div class="steps">
            <div class="pager">
              <IconButton id="previous" icon="left" label={say("previous")} disabled={step === 0} onClick={() => choose(step - 1)} />
              <h2 id="step-number">{say("step", step + 1, pieces.length)}</h2>
              <IconButton id="next" icon="right" label={say("next")} disabled={step === pieces.length - 1} onClick={() => choose(step + 1)} />
            </div>
            <input id="step" type="range" min={0} max={pieces.length - 1} value={step} aria-label={say("steps")} onInput={({ currentTarget }) => choose(currentTarget.valueAsNumber)} />
            <p id="instruction" aria-live="polite">
              {instruction(job, piece, target)}
            </p>
          </div>
        )}
        {children}
        {target && (
          <div class="unfolded">
            <h3>{say("targetCube")}</h3>
            <Net faces={target} />
          </div>
        )}
        {isPartial && <p class="quiet">{say("partial")}</p>}
      </div>
    </section>
  );
}
