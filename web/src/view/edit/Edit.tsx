// The text, the nets and the rules of the open puzzle.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { adjust, go } from "../../state/actions";
import { dispatch, puzzle, reading } from "../../state/store";
import { say } from "../../words";
import { Check } from "../parts/fields";
import { JobPicker } from "../parts/JobPicker";
import { BoxRules } from "./BoxRules";
import { Painter } from "./Painter";
import { Solid } from "./Solid";
import { FaceOrder, TextBox } from "./TextBox";

function BoxGoal(): JSX.Element {
  return (
    <section id="goal" class="card">
      <h2>{reading.value.question}</h2>
      <div class="lead">
        <p class="quiet">{say("boxHasNoGame")}</p>
        <button onClick={() => dispatch(go("solve"))}>{say("solve")}</button>
      </div>
    </section>
  );
}

/** Remarks above the nets come and go while faces are painted. The page scrolls by as much, so that nothing moves under the pointer. */
function useSteadyPointer(): (event: Event) => void {
  const pressed = useRef<Element | null>(null);
  const before = pressed.current?.getBoundingClientRect().top;
  useLayoutEffect(() => {
    if (before !== undefined && pressed.current?.isConnected) scrollBy(0, pressed.current.getBoundingClientRect().top - before);
  });
  return ({ target }) => (pressed.current = (target as Element).closest(".card"));
}

export function Edit(): JSX.Element {
  const { job, mirrors } = puzzle.value;
  const notePress = useSteadyPointer();
  return (
    <>
      <JobPicker />
      {job === "arrange" && <BoxGoal />}
      <div class="workbench" key={job} onPointerDown={notePress} onFocusIn={notePress}>
        <TextBox />
        <Painter />
        <section class="card rules">
          <h2>{say(job === "block" ? "solid" : "rules")}</h2>
          {job === "arrange" && <BoxRules />}
          {job === "block" && <Solid />}
          {job === "repaint" && <Check id="mirrors" label={say("mirrors")} value={mirrors} onChange={(mirrors) => dispatch(adjust({ mirrors }))} />}
          <FaceOrder />
        </section>
      </div>
    </>
  );
}
