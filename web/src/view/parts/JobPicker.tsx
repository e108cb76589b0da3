import type { JSX } from "preact";
import { nameOf } from "../../keeping/keeper";
import { fragmentOf } from "../../state/address";
import { JOBS } from "../../state/model";
import { entry, state } from "../../state/store";
import { say } from "../../words";

export function JobPicker(): JSX.Element {
  const { tab, job: current } = state.value;
  return (
    <div class="jobs">
      <nav class="segments" aria-label={say("jobs")}>
        {JOBS.map((job) => (
          <a key={job} id={`job-${job}`} href={fragmentOf(tab, job)} aria-current={job === current ? "page" : undefined}>
            {say(job)}
          </a>
        ))}
      </nav>
      <div>
        <h2 id="name">{nameOf(entry.value)}</h2>
        <p class="quiet">{say(`${current}About`)}</p>
      </div>
    </div>
  );
}
