import type { JSX } from "preact";
import { COUNTS, counts, isSolving, solution, solve, stopSolving } from "../../state/searches";
import { isReadable, puzzle, reading } from "../../state/store";
import { figure, say } from "../../words";
import { Activity } from "../parts/Activity";
import { JobPicker } from "../parts/JobPicker";
import { RemarkText, Unreadable } from "../parts/Remarks";
import { Build } from "./Build";
import { Counts } from "./Counts";
import { Datasets } from "./Datasets";
import { Extras } from "./Extras";
import { Obstacle } from "./Obstacle";
import { Towers } from "./Towers";

function verdict(): string {
  const { job } = puzzle.value;
  const solved = solution.result;
  if (!solved) return say(solution.isRunning || !solution.run.value ? `${job}Looking` : "noAnswerYet");
  if (job !== "tower") return solved.headline;
  const count = counts.graph.result;
  const howMany = count === undefined ? "" : count === "1" ? say("oneSolution") : say("solutions", figure(count));
  return solved.isSolvable ? `${say("canStack")} ${howMany}`.trim() : say("cannotStack");
}

function Verdict(): JSX.Element {
  const { job, dataset } = puzzle.value;
  const { datasets, remarks } = reading.value;
  const run = solution.run.value;
  const warnings = [...remarks, ...(run?.result?.remarks ?? [])];
  const counting = COUNTS[job].map((count) => counts[count].run.value).find((count) => count?.status === "running" && count.seconds > 0.3);
  const bounds = job === "repaint" && !run?.result ? run?.progress : undefined;
  return (
    <section class="card verdict">
      {warnings.length > 0 && (
        <div id="warnings">
          {warnings.map((remark, index) => (
            <RemarkText key={index} remark={remark} />
          ))}
          {job === "tower" && <p class="quiet">{say("asTyped")}</p>}
        </div>
      )}
      <div class="lead">
        <div role="status">
          {datasets > 1 && <p class="quiet">{say("datasetShown", Math.min(dataset + 1, datasets), figure(datasets))}</p>}
          <h2 id="verdict">{verdict()}</h2>
        </div>
        <button id="solve" onClick={() => (isSolving.value ? stopSolving() : void solve())}>
          {say(isSolving.value ? "stop" : "solveAgain")}
        </button>
      </div>
      <Activity run={run} label={say(`${job}Looking`)} />
      {bounds && !Number.isNaN(bounds.lower) && <p id="bounds">{say("repaintBounds", figure(bounds.lower), figure(bounds.upper))}</p>}
      {run?.result?.knownAs && <p class="quiet">{say("knownAs", run.result.knownAs)}</p>}
      {counting && (
        <p class="activity">
          {say("counting")} <Activity run={counting} label={say("counting")} />
        </p>
      )}
    </section>
  );
}

function Answer(): JSX.Element | null {
  const solved = solution.result;
  const isTower = puzzle.value.job === "tower";
  if (!solved) return null;
  return (
    <>
      {isTower ? solved.isSolvable ? <Towers first={solved.pieces} /> : <Obstacle /> : solved.isSolvable && <Build {...solved} />}
      {solved.isSolvable && COUNTS[puzzle.value.job].length > 0 && <Counts />}
      <Extras solved={solved} />
    </>
  );
}

export function Solve(): JSX.Element {
  return (
    <>
      <JobPicker />
      {reading.value.datasets > 1 && <Datasets />}
      {isReadable.value ? (
        <>
          <Verdict />
          <Answer />
        </>
      ) : (
        <Unreadable />
      )}
    </>
  );
}
