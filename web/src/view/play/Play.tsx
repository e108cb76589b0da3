import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { nameOf } from "../../keeping/keeper";
import type { Standing } from "../../library/messages";
import { adjust, prefer, restart, turn } from "../../state/actions";
import { dialog, fragmentOf, openDialog } from "../../state/address";
import { askForHint, design, hint, makePuzzle } from "../../state/errands";
import { dispatch, entry, game, puzzle, reading, standing, state } from "../../state/store";
import { say } from "../../words";
import { activityText } from "../parts/Activity";
import { IconButton } from "../parts/Icon";
import { Unreadable } from "../parts/Remarks";
import { paintOn } from "../parts/cubes";
import { Board } from "./Board";
import { type Move, moveOfKey, MOVES } from "./moves";

const SIDES = ["front", "right", "back", "left"] as const;

/** The sizes that can be designed. */
const [FEWEST_CUBES, MOST_CUBES] = [3, 40];

/** A face of unknown colour on a side may be a clash. */
function showsUnknown({ pieces }: Standing): boolean {
  return reading.value.hasUnknown && pieces.some(({ faces }) => SIDES.some((side) => paintOn(faces, side).label === "?"));
}

function statusText(now: Standing): string {
  if (now.clashes > 0) return say("clashes", now.clashes);
  return say(showsUnknown(now) ? "sideUnknown" : now.isTrivial ? "trivial" : "solved");
}

function adviceText(now: Standing): string {
  const { advice, clashes, isTrivial } = now;
  const given = game.value.hint;
  const failed = [hint, design].map((task) => task.run.value).find((run) => run && !["running", "done", "stopped"].includes(run.status));
  if (design.isRunning) return `${say("making")} ${activityText(design.run.value)}`;
  if (clashes === 0 && !showsUnknown(now)) return say(isTrivial ? "trivialMeans" : "solvedMeans");
  if (advice && given) return say(given.undoes ? "hintUndoes" : "hintKeeps", given.cube + 1, advice.held, say(advice.moves[0] as Move));
  if (hint.isRunning) return `${say("findingHint")} ${activityText(hint.run.value)}`;
  if (failed) return activityText(failed);
  return say(reading.value.hasUnknown ? "playsUnknown" : hint.result === null ? "cannotStack" : "howToPlay");
}

/** The keys work wherever the focus is, so that a hint can be carried out at once. */
function playByKey(event: KeyboardEvent): void {
  const now = standing.value;
  if (!now || dialog.value || state.value.offersResume) return;
  const move = moveOfKey(event);
  if (move) {
    event.preventDefault();
    dispatch(turn(Math.min(state.value.selected, now.pieces.length - 1), move));
  } else if (event.code === "KeyH" && !(event.ctrlKey || event.metaKey || event.altKey) && now.clashes > 0) {
    void askForHint();
  }
}

/** The position of the open puzzle in its set. */
function position(): number {
  return Math.min(puzzle.value.dataset, reading.value.datasets - 1);
}

function turnTo(dataset: number): void {
  dispatch(adjust({ dataset }), prefer({ selected: 0 }));
}

function SetPager(): JSX.Element {
  const { datasets } = reading.value;
  return (
    <div class="pager">
      <IconButton id="previous-puzzle" icon="left" label={say("previousPuzzle")} disabled={position() === 0} onClick={() => turnTo(position() - 1)} />
      <span id="number">{say("numberOf", position() + 1, datasets)}</span>
      <IconButton id="next-puzzle" icon="right" label={say("nextPuzzle")} disabled={position() === datasets - 1} onClick={() => turnTo(position() + 1)} />
    </div>
  );
}

function Title(): JSX.Element {
  return (
    <div id="title" class="lead">
      <h2 id="name">{nameOf(entry.value)}</h2>
      {reading.value.datasets > 1 ? (
        <SetPager />
      ) : (
        <a id="own-cubes" href={fragmentOf("edit", "tower")}>
          {say("ownCubes")}
        </a>
      )}
    </div>
  );
}

function Resume({ isSolved }: { isSolved: boolean }): JSX.Element {
  return (
    <section id="played-before" class="card">
      <h2>{say(isSolved ? "solvedBefore" : "begunBefore", nameOf(entry.value))}</h2>
      <div class="row">
        <button id="afresh" class={isSolved ? "primary" : ""} onClick={() => dispatch(restart)}>
          {say("afresh")}
        </button>
        <button id="resume" class={isSolved ? "" : "primary"} onClick={() => dispatch(prefer({ offersResume: false }))}>
          {say("resume")}
        </button>
      </div>
    </section>
  );
}

function Controls({ pieces, advice, clashes }: Standing): JSX.Element {
  const cube = Math.min(state.value.selected, pieces.length - 1);
  const advised = game.value.hint?.cube === cube ? advice?.moves[0] : undefined;
  const order = { ...state.value.order, cubes: Math.max(FEWEST_CUBES, Math.min(MOST_CUBES, pieces.length)), puzzles: 1, unsolvable: 0 };
  return (
    <div id="controls">
      <div class="turns" role="group" aria-label={say("turnCube", cube + 1)}>
        {MOVES.map(([move, icon]) => (
          <IconButton key={move} id={`turn-${icon}`} class={move === advised ? "advised" : ""} icon={icon} label={say(move)} onClick={() => dispatch(turn(cube, move))} />
        ))}
      </div>
      <div class="actions">
        <button id="hint" class={clashes > 0 ? "primary" : ""} aria-disabled={clashes === 0} onClick={() => (hint.isRunning ? hint.stop() : clashes > 0 && void askForHint())}>
          {say(hint.isRunning ? "stop" : "hint")}
        </button>
        <button id="restart" onClick={() => dispatch(restart)}>
          {say("restart")}
        </button>
        <button id="fresh" class={clashes === 0 ? "primary" : ""} onClick={() => (design.isRunning ? design.stop() : void makePuzzle(order))}>
          {say(design.isRunning ? "stop" : "fresh")}
        </button>
        <button id="my-table" onClick={() => openDialog("table")}>
          {say("myTable")}
        </button>
      </div>
      <p class="quiet keys">{say("keys")}</p>
    </div>
  );
}

export function Play(): JSX.Element {
  const now = standing.value;
  useEffect(() => {
    addEventListener("keydown", playByKey);
    return () => removeEventListener("keydown", playByKey);
  }, []);
  if (!now) return <Unreadable />;
  const isSolved = now.clashes === 0 && !showsUnknown(now);
  if (state.value.offersResume) return <Resume isSolved={isSolved} />;
  return (
    <div class={isSolved ? "game solved" : "game"}>
      <Title />
      <div id="status" role="status" tabIndex={0}>
        <h2 id="clashes">{statusText(now)}</h2>
        <p id="advice" class={now.advice ? "advised" : ""}>
          {adviceText(now)}
        </p>
      </div>
      <Board pieces={now.pieces} hinted={now.advice ? game.value.hint?.cube : undefined} />
      <Controls {...now} />
    </div>
  );
}
