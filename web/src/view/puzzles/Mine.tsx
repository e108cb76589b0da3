// The saved puzzles.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { exportPuzzles, importPuzzles } from "../../keeping/exchange";
import { discard, isPersistent, nameOf, rename, reopen } from "../../keeping/keeper";
import { type Saved, shelf } from "../../keeping/shelf";
import { go, notify, prefer } from "../../state/actions";
import { isBegun, LONGEST_NAME } from "../../state/model";
import { dispatch, language } from "../../state/store";
import { say } from "../../words";
import { FileButton } from "../parts/fields";
import { IconButton } from "../parts/Icon";
import { Preview } from "./Preview";

const SHOWN_AT_FIRST = 6;

export function ExportAll({ id }: { id: string }): JSX.Element {
  return (
    <button id={id} disabled={shelf.value.length === 0} onClick={() => exportPuzzles("cubewright-puzzles", shelf.value)}>
      {say("exportAll")}
    </button>
  );
}

function Card({ saved }: { saved: Saved }): JSX.Element {
  const { id, name, origin, puzzle, changed } = saved;
  const date = new Date(changed).toLocaleString(language.value, { dateStyle: "medium", timeStyle: "short" });
  const tabs = puzzle.job === "tower" ? (["play", "edit"] as const) : (["solve", "edit"] as const);
  // After the first click of a double one, the next card is under the pointer.
  const remove = (event: MouseEvent): unknown => event.detail <= 1 && discard(saved);
  return (
    <li class="card exhibit saved">
      <input class="name" value={name} placeholder={say(origin)} maxLength={LONGEST_NAME} aria-label={say("name")} onInput={({ currentTarget }) => rename(id, currentTarget.value)} />
      <Preview puzzle={puzzle} />
      <p class="quiet">{[say(puzzle.job), date].join(" · ")}</p>
      <div class="row">
        {tabs.map((tab) => (
          <button key={tab} class={`to-${tab}`} onClick={() => dispatch(reopen(saved), prefer({ offersResume: false }), go(tab, puzzle.job))}>
            {say(tab === "play" && isBegun(saved) ? "resume" : tab)}
          </button>
        ))}
        <IconButton class="export" icon="download" label={say("exportOne", nameOf(saved))} onClick={() => exportPuzzles(nameOf(saved), [saved])} />
        <IconButton class="delete" icon="bin" label={say("deleteOne", nameOf(saved))} onClick={remove} />
      </div>
    </li>
  );
}

export function Mine(): JSX.Element {
  const [shown, show] = useState(SHOWN_AT_FIRST);
  const all = shelf.value;
  return (
    <>
      <div class="lead">
        <h2>{say("mine")}</h2>
        <div class="row">
          <FileButton id="import" label={say("importAll")} onFile={async (file) => dispatch(notify(await importPuzzles(file)))} />
          <ExportAll id="export" />
        </div>
      </div>
      <p class="quiet">{say(all.length === 0 ? "mineEmpty" : isPersistent.value ? "mineKept" : "mineAtRisk")}</p>
      <ul id="mine" class="exhibits">
        {all.slice(0, shown).map((saved) => (
          <Card key={saved.id} saved={saved} />
        ))}
      </ul>
      {shown < all.length && (
        <button id="more-puzzles" onClick={() => show(4 * shown)}>
          {say("showMore")}
        </button>
      )}
    </>
  );
}
