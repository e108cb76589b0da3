// Where a puzzle comes from: the saved ones, the designer, the catalogue and the examples.

import type { JSX } from "preact";
import { visit } from "../../keeping/keeper";
import type { Order, Puzzle } from "../../library/messages";
import { go, prefer } from "../../state/actions";
import { openDialog } from "../../state/address";
import { design, makePuzzle } from "../../state/errands";
import { EXAMPLES, inLanguage, PUBLISHED, type Published } from "../../state/gallery";
import { DIFFICULTIES, type Tab } from "../../state/model";
import { dispatch, state } from "../../state/store";
import { say } from "../../words";
import { Activity } from "../parts/Activity";
import { Choice, WholeNumber } from "../parts/fields";
import { Mine } from "./Mine";
import { Preview } from "./Preview";

function choose(puzzle: Puzzle, name: string, tab: Tab): void {
  dispatch(visit(inLanguage(puzzle, state.value.language), "readyMade", name), go(tab, puzzle.job));
}

function Designer(): JSX.Element {
  const { order } = state.value;
  const set = (parts: Partial<Order>): void => dispatch(prefer({ order: { ...order, ...parts } }));
  const make = async (): Promise<void> => {
    if (!(await makePuzzle(order)) || state.value.tab !== "puzzles") return;
    // A set is for printing, and one puzzle for playing.
    dispatch(go(order.puzzles > 1 ? "edit" : "play", "tower"));
    if (order.puzzles > 1) openDialog("share");
  };
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    if (design.isRunning) design.stop();
    else void make();
  };
  return (
    <section class="card">
      <h2>{say("design")}</h2>
      <p class="quiet">{say("designMeaning")}</p>
      <form class="row order" noValidate={design.isRunning} onSubmit={submit}>
        <WholeNumber id="design-cubes" label={say("designCubes")} value={order.cubes} min={3} max={40} onChange={(cubes) => set({ cubes })} />
        <Choice id="difficulty" label={say("difficulty")} value={order.difficulty} options={DIFFICULTIES.map((level) => [level, say(level)])} onChange={(difficulty) => set({ difficulty })} />
        <WholeNumber id="design-puzzles" label={say("designPuzzles")} value={order.puzzles} min={1} max={200} onChange={(puzzles) => set({ puzzles })} />
        <WholeNumber id="design-unsolvable" label={say("designUnsolvable")} value={order.unsolvable} min={0} max={200} onChange={(unsolvable) => set({ unsolvable })} />
        <button id="make" class="primary">
          {say(design.isRunning ? "stop" : "make")}
        </button>
      </form>
      <Activity run={design.run.value} label={say("making")} />
    </section>
  );
}

function Exhibit({ name, title, year, source, puzzles }: Published): JSX.Element {
  return (
    <li id={name} class="card exhibit">
      <h3 lang="en">
        {title} {year && <span class="quiet">{year}</span>}
      </h3>
      <Preview puzzle={puzzles[0] as Puzzle} />
      <p class="quiet" lang="en">
        {source}
      </p>
      <div class="row">
        {puzzles.map((puzzle) => (
          <button key={puzzle.job} class={puzzle.job} onClick={() => choose(puzzle, title, puzzle.job === "tower" ? "play" : "edit")}>
            {puzzle.job === "tower" ? say("play") : say("fillBox", puzzle.rules.size.join("×"))}
          </button>
        ))}
      </div>
    </li>
  );
}

export function Puzzles(): JSX.Element {
  return (
    <>
      <Mine />
      <Designer />
      <h2>{say("published")}</h2>
      <ul class="exhibits">
        {PUBLISHED.map((entry) => (
          <Exhibit key={entry.name} {...entry} />
        ))}
      </ul>
      <h2>{say("examples")}</h2>
      <div class="row">
        {EXAMPLES.map(([name, puzzle]) => (
          <button key={name} id={name} onClick={() => choose(puzzle, say(name), "solve")}>
            {say(name)}
          </button>
        ))}
      </div>
    </>
  );
}
