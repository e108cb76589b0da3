// Whatever can grow or shrink stands below the control that changes it, so that nothing moves under the pointer.

import type { JSX } from "preact";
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

export function Edit(): JSX.Element {
  const { job, mirrors } = puzzle.value;
  return (
    <>
      <JobPicker />
      {job === "arrange" && <BoxGoal />}
      <div class="workbench" key={job}>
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
