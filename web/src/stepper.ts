import { button, element, row } from "./dom";
import type { Scene, Step } from "./protocol";
import type { Stage } from "./stage";
import { say } from "./words";

function caption({ piece, move }: Step): string {
  if (move === "mirror") return say("stepMirror", piece + 1);
  return move === "repaint" ? say("stepRepaint", piece + 1) : say("stepTurn", piece + 1, move);
}

/** Controls that walk the stage from the cubes as given to the answer, where it starts. */
export function stepper(stage: Stage, { pieces, steps }: Scene): HTMLElement {
  const slider = element("input", { id: "step", type: "range", max: String(steps.length), ariaLabel: say("steps") });
  const status = element("p", { id: "step-caption", className: "quiet", ariaLive: "polite" });
  let shown = 0;

  const goTo = (wanted: number): void => {
    const done = Math.max(0, Math.min(steps.length, wanted));
    const changed = new Set(steps.slice(Math.min(done, shown), Math.max(done, shown)).map(({ piece }) => piece));
    const standing = new Map(steps.slice(0, done).map(({ piece, faces }) => [piece, faces]));
    for (const piece of changed) stage.set(piece, standing.get(piece) ?? pieces[piece]?.faces ?? []);
    const last = steps[done - 1];
    if (last && done === shown + 1) stage.animate(last.piece, last.move);
    shown = done;
    slider.value = String(done);
    status.textContent = slider.ariaValueText = last ? `${say("step", done, steps.length)} ${caption(last)}` : say("asGiven");
  };

  stage.show(pieces);
  goTo(steps.length);
  slider.oninput = () => goTo(slider.valueAsNumber);
  const controls = row(button("previous", say("previous"), () => goTo(shown - 1)), slider, button("next", say("next"), () => goTo(shown + 1)));
  return element("div", { hidden: steps.length === 0 }, controls, status);
}
