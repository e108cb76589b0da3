import type { JSX } from "preact";
import { type Count, COUNTS, searches } from "../../state/searches";
import { puzzle } from "../../state/store";
import { figure, say } from "../../words";
import { Activity } from "../parts/Activity";

/** A count that is not finished is never a bare number. */
function Figure({ count }: { count: Count }): JSX.Element {
  const run = searches.value.counts[count].run.value;
  if (run?.result !== undefined) return <strong>{figure(run.result)}</strong>;
  return (
    <>
      {say("atLeastOne")}
      {run ? <Activity run={run} label={say(count)} /> : <span class="activity">{say(searches.value.isRunning ? "waiting" : "stopped")}</span>}
    </>
  );
}

export function Counts(): JSX.Element {
  const all: readonly Count[] = COUNTS[puzzle.value.job];
  const isSlow = all.some((count) => (searches.value.counts[count].run.value?.seconds ?? 0) > 0.5);
  return (
    <details id="counts" class="card" open={isSlow || puzzle.value.job === "arrange" || undefined}>
      <summary>{say("counts")}</summary>
      <dl class="counts">
        {all.map((count) => (
          <div key={count}>
            <dt>
              {say(count)}
              <small class="quiet">{say(`${count}Means`)}</small>
            </dt>
            <dd id={`count-${count}`}>
              <Figure count={count} />
            </dd>
          </div>
        ))}
      </dl>
    </details>
  );
}
