// Links and pages to print, of either the puzzle or its answer.

import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { saveFile } from "../files";
import { fileOf } from "../keeping/exchange";
import { nameOf } from "../keeping/keeper";
import { ask } from "../library/editor";
import type { Handout, Job, Paper, Puzzle } from "../library/messages";
import { Task } from "../library/task";
import { prefer } from "../state/actions";
import { print, printing } from "../state/errands";
import { toFragment } from "../state/link";
import { newEntry } from "../state/model";
import { dispatch, entry, isReadable, language, puzzle, reading, state } from "../state/store";
import { figure, say } from "../words";
import type { Phrase } from "../words/en";
import { Activity } from "./parts/Activity";
import { Choice } from "./parts/fields";
import { Modal } from "./parts/Modal";
import { RemarkText } from "./parts/Remarks";

/** Mail and chat programs may cut a longer link. */
const LONGEST_SAFE_LINK = 2000;
/** Not every browser opens a longer one. */
const LONGEST_LINK = 60_000;

const HANDOUTS: Partial<Record<Job, Record<"puzzle" | "answer", Handout[]>>> = {
  tower: { puzzle: ["worksheet", "nets"], answer: ["key", "netsWithSolution"] },
  block: { puzzle: [], answer: ["layers"] },
};
const PAPERS: [Paper, string][] = [
  ["A4", "A4"],
  ["Letter", "Letter"],
];

const check = new Task("unsolvable");

/** What the sender should know first, if anything. */
function useDoubt(): { text: string; isDoubtful: boolean } {
  const { datasets, hasUnknown } = reading.value;
  const { job } = puzzle.value;
  const canFail = isReadable.value && (datasets > 1 || !hasUnknown) && (job === "tower" || job === "arrange");
  useEffect(() => {
    if (canFail) void check.start({ puzzle: puzzle.value }, language.value);
    return () => check.clear();
  }, [puzzle.value]);
  const unsolvable = check.result ?? 0;
  if (!isReadable.value) return { text: say("sharesUnreadable"), isDoubtful: true };
  if (unsolvable === 0) return { text: canFail && (check.isRunning || !check.run.value) ? say("checking") : "", isDoubtful: false };
  const ofSet = say(job === "tower" ? (unsolvable === 1 ? "sharesOneTowerless" : "sharesTowerless") : "sharesUnfillable", figure(unsolvable), figure(datasets));
  return { text: datasets > 1 ? ofSet : say("sharesUnsolvable"), isDoubtful: true };
}

/** Cubes may have been typed solved, so a pupil gets them tumbled. */
function withoutAnswer(puzzle: Puzzle): Puzzle {
  const text = puzzle.job === "tower" || puzzle.job === "arrange" ? ask("disguise", { puzzle }) : null;
  return text === null ? puzzle : { ...puzzle, text, faces: "" };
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

function Link({ address, isDoubtful }: { address: string; isDoubtful: boolean }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<Phrase | null>(null);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(address);
      setOutcome("linkCopied");
    } catch {
      field.current?.select();
      setOutcome("linkSelected");
    }
  };
  return (
    <>
      <div class="joined">
        <input id="link" ref={field} readOnly value={address} aria-label={say("link")} />
        <button id="copy" class="primary" onClick={() => void copy()}>
          {say(isDoubtful ? "copyAnyway" : "copyLink")}
        </button>
      </div>
      <p id="copied" class="quiet" role="status">
        {outcome && say(outcome)}
      </p>
    </>
  );
}

export function Share(): JSX.Element {
  const [sent, send] = useState<"puzzle" | "answer">("puzzle");
  const { text: doubt, isDoubtful } = useDoubt();
  useEffect(() => {
    if (!printing.isRunning) printing.clear();
  }, [sent]);
  const [{ job }, name] = [puzzle.value, nameOf(entry.value)];
  const tab = sent === "answer" ? "solve" : job === "tower" ? "play" : "edit";
  const shared = useMemo(() => (sent === "puzzle" ? withoutAnswer(puzzle.value) : puzzle.value), [sent, puzzle.value]);
  const address = location.href.replace(/#.*/, "") + toFragment({ puzzle: shared, name, tab });
  const handouts = isReadable.value ? (HANDOUTS[job]?.[sent] ?? []) : [];
  return (
    <Modal title={say("share")}>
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
        <p class={isDoubtful ? "remark warning" : "quiet"}>{doubt}</p>
        {isReadable.value && reading.value.remarks.map((remark, index) => <RemarkText key={index} remark={remark} />)}
      </div>
      {address.length <= LONGEST_LINK && <Link key={sent} address={address} isDoubtful={isDoubtful} />}
      {address.length > LONGEST_SAFE_LINK && (
        <p id="long-link" class="remark warning lead">
          {say(address.length > LONGEST_LINK ? "linkTooLong" : "linkLong", figure(address.length))}
          <button id="send-file" onClick={() => saveFile(`${name}.json`, fileOf([{ ...newEntry(shared, "linked", name), changed: Date.now() }]))}>
            {say("saveAsFile")}
          </button>
        </p>
      )}
      {handouts.length > 0 && <Printing handouts={handouts} />}
    </Modal>
  );
}
