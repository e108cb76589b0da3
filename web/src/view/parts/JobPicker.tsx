import type { JSX } from "preact";
import { fragmentOf } from "../../state/address";
import { JOBS } from "../../state/model";
import { state } from "../../state/store";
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
      <p class="quiet">{say(`${current}About`)}</p>
    </div>
  );
}
