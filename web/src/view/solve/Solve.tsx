import type { JSX } from "preact";
import { COUNTS, searches } from "../../state/searches";
import { isReadable, puzzle, reading } from "../../state/store";
import { figure, say } from "../../words";
import { Activity } from "../parts/Activity";
import { JobPicker } from "../parts/JobPicker";
import { RemarkText, Unreadable } from "../parts/Remarks";
import { withCode } from "../parts/Written";
import { Build } from "./Build";
import { Counts } from "./Counts";
import { Datasets } from "./Datasets";
import { Extras } from "./Extras";
import { Obstacle } from "./Obstacle";
import { Repair } from "./Repair";
import { Towers } from "./Towers";
import { WhatWasRead } from "./WhatWasRead";

function verdict(): string {
  const { job } = puzzle.value;
  const { solution, repair, counts } = searches.value;
  const task = reading.value.hasUnknown ? repair : solution;
  if (!task.result) return say(task.isRunning || !task.run.value ? `${job}Looking` : "noAnswerYet");
  if (job !== "tower" || reading.value.hasUnknown) return task.result.headline;
  const isSolvable = solution.result?.isSolvable;
  const [count, views] = [counts.graph.result, isSolvable ? counts.views.result : "0"];
  if (reading.value.isContest && views !== undefined) return say(isSolvable ? "contestAnswer" : "contestNone", views);
  const howMany = count === undefined || reading.value.isContest ? "" : count === "1" ? say("oneSolution") : say("solutions", figure(count));
  return isSolvable ? `${say("canStack")} ${howMany}`.trim() : say("cannotStack");
}

function Verdict(): JSX.Element {
  const { job, dataset } = puzzle.value;
  const { datasets, remarks, question, isContest, hasUnknown } = reading.value;
  const { solution, counts, isRunning } = searches.value;
  const run = solution.run.value;
  const counting = COUNTS[job].map((count) => counts[count].run.value).find((count) => count?.status === "running" && count.seconds > 0.3);
  const bounds = job === "repaint" && !run?.result ? run?.progress : undefined;
  return (
    <section class="card verdict">
      {remarks.length > 0 && (
        <div id="warnings">
          {remarks.map((remark, index) => (
            <RemarkText key={index} remark={remark} />
          ))}
          {job === "tower" && <p class="quiet">{say("asTyped")}</p>}
        </div>
      )}
      <p id="question" class="quiet">
        {hasUnknown ? say("unknownQuestion") : question}
      </p>
      <div class="lead">
        <div role="status">
          {datasets > 1 && <p class="quiet">{say("datasetShown", Math.min(dataset + 1, datasets), figure(datasets))}</p>}
          <h2 id="verdict">{verdict()}</h2>
        </div>
        <button id="solve" onClick={() => (isRunning ? searches.value.stop() : void searches.value.solve(reading.value))}>
          {say(isRunning ? "stop" : "solveAgain")}
        </button>
      </div>
      <Activity run={run} label={say(`${job}Looking`)} />
      {bounds && !Number.isNaN(bounds.lower) && <p id="bounds">{say("repaintBounds", figure(bounds.lower), figure(bounds.upper))}</p>}
      {isContest && counts.graph.result && <p>{say("makersCount", counts.graph.result)}</p>}
      {run?.result?.nearly && <p id="nearly">{withCode(say("nearly", run.result.nearly))}</p>}
      {run?.result?.knownAs && <p class="quiet">{say("knownAs", run.result.knownAs)}</p>}
      {counting && (
        <p class="activity">
          {say("counting")} <Activity run={counting} label={say("counting")} />
        </p>
      )}
      <WhatWasRead />
    </section>
  );
}

function Answer(): JSX.Element | null {
  const solved = searches.value.solution.result;
  const isTower = puzzle.value.job === "tower";
  if (reading.value.hasUnknown) return <Repair />;
  if (!solved) return null;
  return (
    <>
      {isTower ? solved.isSolvable ? <Towers first={solved.pieces} /> : <Obstacle /> : solved.isSolvable && <Build {...solved} />}
      {isTower && !solved.isSolvable && <Repair />}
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
          <Answer key={puzzle.value.job} />
        </>
      ) : (
        <Unreadable />
      )}
    </>
  );
}
