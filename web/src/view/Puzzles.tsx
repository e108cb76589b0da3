// Where a puzzle comes from: the designer, the catalogue and the examples.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { ask } from "../library/editor";
import type { Order, Puzzle } from "../library/messages";
import { go, open, prefer } from "../state/actions";
import { EXAMPLES, inLanguage, PUBLISHED, type Published } from "../state/gallery";
import { DIFFICULTIES, type Tab } from "../state/model";
import { design, makePuzzle } from "../state/searches";
import { dispatch, state } from "../state/store";
import { say } from "../words";
import { Activity } from "./parts/Activity";
import { Cube } from "./parts/cubes";
import { Choice, WholeNumber } from "./parts/fields";
import { isSharing } from "./Share";

const MOST_PREVIEWED = 6;

function choose(puzzle: Puzzle, tab: Tab): void {
  dispatch(open(inLanguage(puzzle, state.value.language)), go(tab, puzzle.job));
}

function Designer(): JSX.Element {
  const { order } = state.value;
  const set = (parts: Partial<Order>): void => dispatch(prefer({ order: { ...order, ...parts } }));
  const make = async (): Promise<void> => {
    if (!(await makePuzzle(order)) || state.value.tab !== "puzzles") return;
    // A set is for printing, and one puzzle for playing.
    dispatch(go(order.puzzles > 1 ? "edit" : "play", "tower"));
    isSharing.value = order.puzzles > 1;
  };
  return (
    <section class="card">
      <h2>{say("design")}</h2>
      <div class="row order">
        <WholeNumber id="design-cubes" label={say("designCubes")} value={order.cubes} min={3} max={40} onChange={(cubes) => set({ cubes })} />
        <Choice id="difficulty" label={say("difficulty")} value={order.difficulty} options={DIFFICULTIES.map((level) => [level, say(level)])} onChange={(difficulty) => set({ difficulty })} />
        <WholeNumber id="design-puzzles" label={say("designPuzzles")} value={order.puzzles} min={1} max={200} onChange={(puzzles) => set({ puzzles })} />
        <WholeNumber id="design-unsolvable" label={say("designUnsolvable")} value={order.unsolvable} min={0} max={200} onChange={(unsolvable) => set({ unsolvable })} />
        <button id="make" class="primary" onClick={() => (design.isRunning ? design.stop() : void make())}>
          {say(design.isRunning ? "stop" : "make")}
        </button>
      </div>
      <Activity run={design.run.value} label={say("making")} />
    </section>
  );
}

function Exhibit({ name, title, year, source, puzzles }: Published): JSX.Element {
  const nets = useMemo(() => ask("read", { puzzle: puzzles[0] as Puzzle }).nets ?? [], [puzzles]);
  return (
    <li id={name} class="card exhibit">
      <h3 lang="en">
        {title} {year && <span class="quiet">{year}</span>}
      </h3>
      <div class="preview">
        {nets.slice(0, MOST_PREVIEWED).map(({ faces }, cube) => (
          <span key={cube} class="pose">
            <Cube faces={faces} />
          </span>
        ))}
      </div>
      <p class="quiet" lang="en">
        {source}
      </p>
      <div class="row">
        {puzzles.map((puzzle) => (
          <button key={puzzle.job} class={puzzle.job} onClick={() => choose(puzzle, puzzle.job === "tower" ? "play" : "edit")}>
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
          <button key={name} id={name} onClick={() => choose(puzzle, "solve")}>
            {say(name)}
          </button>
        ))}
      </div>
    </>
  );
}
