import type { JSX } from "preact";
import type { Run } from "../../library/task";
import { say } from "../../words";
import { withCode } from "./Written";

/** How a run stands, in a few words. It is empty once the run is done. */
export function activityText(run: Run<unknown> | null): string {
  switch (run?.status) {
    case "running": {
      const share = run.progress && !Number.isNaN(run.progress.share) ? say("shareDone", (100 * run.progress.share).toFixed(1)) : "";
      return [run.seconds >= 1 ? say("seconds", Math.floor(run.seconds)) : "", share].filter(Boolean).join(", ");
    }
    case "refused":
      return run.error ?? "";
    case "stopped":
    case "crashed":
    case "offline":
      return say(run.status);
    default:
      return "";
  }
}

export function Activity({ run, label }: { run: Run<unknown> | null; label: string }): JSX.Element | null {
  if (!run || run.status === "done") return null;
  const share = run.progress?.share ?? NaN;
  return (
    <span class={`activity ${run.status}`}>
      {run.status === "running" && (Number.isNaN(share) ? <progress key="unknown" aria-label={label} /> : <progress aria-label={label} value={share} />)}
      <span>{withCode(activityText(run))}</span>
    </span>
  );
}
