import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { adjust } from "../../state/actions";
import { searches } from "../../state/searches";
import { dispatch, puzzle, reading } from "../../state/store";
import { say } from "../../words";
import { Activity } from "../parts/Activity";

const SHOWN_AT_A_TIME = 200;

/** Every dataset's answer. Pressing one shows it in full. */
export function Datasets(): JSX.Element | null {
  const { job, dataset } = puzzle.value;
  const { datasets } = reading.value;
  const [shown, show] = useState(SHOWN_AT_A_TIME);
  const run = searches.value.answers.run.value;
  if (job === "block") return null;
  const item = (_: unknown, index: number): JSX.Element => {
    const answer = run?.answers[index] ?? "…";
    return (
      <button key={index} aria-pressed={index === Math.min(dataset, datasets - 1)} onClick={() => dispatch(adjust({ dataset: index }))}>
        <small>{say("datasetNumber", index + 1)}</small>
        <strong>{answer}</strong>
      </button>
    );
  };
  return (
    <section class="card">
      <h2>{say(`${job}Answers`)}</h2>
      <div id="answers">
        {Array.from({ length: Math.min(datasets, shown) }, item)}
        {shown < datasets && <button onClick={() => show(2 * shown)}>{say("showMore")}</button>}
      </div>
      <Activity run={run} label={say(`${job}Answers`)} />
    </section>
  );
}
