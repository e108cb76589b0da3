// Whatever can grow or shrink stands below the control that changes it, so that nothing moves under the pointer.

import type { JSX } from "preact";
import { adjust } from "../../state/actions";
import { dispatch, puzzle } from "../../state/store";
import { say } from "../../words";
import { Check } from "../parts/fields";
import { JobPicker } from "../parts/JobPicker";
import { BoxRules } from "./BoxRules";
import { Painter } from "./Painter";
import { Solid } from "./Solid";
import { FaceOrder, TextBox } from "./TextBox";

export function Edit(): JSX.Element {
  const { job, mirrors } = puzzle.value;
  return (
    <>
      <JobPicker />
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
