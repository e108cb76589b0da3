// Links and pages to print, of either the puzzle or its answer.

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Handout, Job, Paper } from "../library/messages";
import { Task } from "../library/task";
import { prefer } from "../state/actions";
import { toFragment } from "../state/link";
import { print, printing, solution } from "../state/searches";
import { dispatch, isReadable, language, puzzle, reading, state } from "../state/store";
import { say } from "../words";
import type { Phrase } from "../words/en";
import { Activity } from "./parts/Activity";
import { Choice } from "./parts/fields";
import { IconButton } from "./parts/Icon";
import { RemarkText } from "./parts/Remarks";

export const isSharing = signal(false);

const HANDOUTS: Partial<Record<Job, Record<"puzzle" | "answer", Handout[]>>> = {
  tower: { puzzle: ["worksheet", "nets"], answer: ["key", "netsWithSolution"] },
  block: { puzzle: [], answer: ["layers"] },
};
const PAPERS: [Paper, string][] = [
  ["A4", "A4"],
  ["Letter", "Letter"],
];

const check = new Task("solve");

/** What the sender should know first, if anything. */
function useDoubt(): Phrase | null {
  const canFail = isReadable.value && (puzzle.value.job === "tower" || puzzle.value.job === "arrange");
  useEffect(() => {
    if (canFail && !solution.result) void check.start({ puzzle: puzzle.value }, language.value);
    return () => check.clear();
  }, [puzzle.value]);
  const solved = solution.result ?? check.result;
  if (!isReadable.value) return "sharesUnreadable";
  if (solved?.isSolvable === false) return "sharesUnsolvable";
  return canFail && !solved ? "checking" : null;
}

function Printing({ handouts }: { handouts: Handout[] }): JSX.Element {
  return (
    <>
      <h3>{say("toPrint")}</h3>
      <div class="row order">
        <Choice id="paper" label={say("paper")} value={state.value.paper} options={PAPERS} onChange={(paper) => dispatch(prefer({ paper }))} />
        {handouts.map((handout) => (
          <button key={handout} id={`print-${handout}`} disabled={printing.isRunning} onClick={() => void print(handout)}>
            {say(handout)}
          </button>
        ))}
        {printing.isRunning && <button onClick={() => printing.stop()}>{say("stop")}</button>}
      </div>
      <Activity run={printing.run.value} label={say("working")} />
    </>
  );
}

export function Share(): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const field = useRef<HTMLInputElement>(null);
  const [sent, send] = useState<"puzzle" | "answer">("puzzle");
  const [outcome, setOutcome] = useState<Phrase | null>(null);
  const doubt = useDoubt();
  useEffect(() => dialog.current?.showModal(), []);
  useEffect(() => setOutcome(null), [sent]);

  const { job } = puzzle.value;
  const tab = sent === "answer" ? "solve" : job === "tower" ? "play" : "edit";
  const link = new URL(toFragment({ puzzle: puzzle.value, tab }), location.href).href;
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(link);
      setOutcome("linkCopied");
    } catch {
      field.current?.select();
      setOutcome("linkSelected");
    }
  };
  const isDoubtful = doubt !== null && doubt !== "checking";
  const handouts = isReadable.value ? (HANDOUTS[job]?.[sent] ?? []) : [];
  return (
    <dialog ref={dialog} aria-labelledby="share-title" onClose={() => (isSharing.value = false)}>
      <div class="lead">
        <h2 id="share-title">{say("share")}</h2>
        <IconButton id="close-share" icon="close" label={say("close")} onClick={() => dialog.current?.close()} />
      </div>
      <fieldset>
        <legend>{say("whatToSend")}</legend>
        {(["puzzle", "answer"] as const).map((kind) => (
          <label key={kind} class="check">
            <input id={`send-${kind}`} type="radio" name="sent" checked={sent === kind} onChange={() => send(kind)} />
            {say(kind === "puzzle" ? "sendPuzzle" : "sendAnswer")}
          </label>
        ))}
      </fieldset>
      <div id="doubt" role="status">
        <p class={isDoubtful ? "remark warning" : "quiet"}>{doubt && say(doubt)}</p>
        {isReadable.value && reading.value.remarks.map((remark, index) => <RemarkText key={index} remark={remark} />)}
      </div>
      <div class="joined">
        <input id="link" ref={field} readOnly value={link} aria-label={say("link")} />
        <button id="copy" class="primary" onClick={() => void copy()}>
          {say(isDoubtful ? "copyAnyway" : "copyLink")}
        </button>
      </div>
      <p id="copied" class="quiet" role="status">
        {outcome && say(outcome)}
      </p>
      {handouts.length > 0 && <Printing handouts={handouts} />}
    </dialog>
  );
}
