// The saved puzzles.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { saveFile } from "../../files";
import { asItIsNow, fileOf, importPuzzles, withItsPast } from "../../keeping/exchange";
import { discard, isRescued, nameOf, reopen } from "../../keeping/keeper";
import { isPersistent } from "../../keeping/persistence";
import { relabel, type Saved, shelf } from "../../keeping/shelf";
import { currentOf } from "../../keeping/versions";
import { go, notify, prefer } from "../../state/actions";
import { openDialog } from "../../state/address";
import { isBegun, LONGEST_NAME, type Tab } from "../../state/model";
import { dispatch } from "../../state/store";
import { dateAndTime, say } from "../../words";
import { FileButton } from "../parts/fields";
import { IconButton } from "../parts/Icon";
import { Bin } from "./Bin";
import { Preview } from "./Preview";

const SHOWN_AT_FIRST = 6;

export function ExportAll({ id }: { id: string }): JSX.Element {
  const exportAll = (): void => {
    saveFile("cubewright-puzzles.json", fileOf(shelf.value.map(withItsPast)));
    isRescued.value = true;
  };
  return (
    <button id={id} disabled={shelf.value.length === 0} onClick={exportAll}>
      {say("exportAll")}
    </button>
  );
}

function Card({ saved }: { saved: Saved }): JSX.Element {
  const { id, name, origin, versions } = saved;
  const current = currentOf(versions);
  const { puzzle, changed } = current;
  const tabs = puzzle.job === "tower" ? (["play", "edit"] as const) : (["solve", "edit"] as const);
  const show = (tab: Tab): void => dispatch(reopen(id), prefer({ offersResume: false }), go(tab, puzzle.job));
  const showVersions = (): void => {
    show("edit");
    openDialog("versions");
  };
  // After the first click of a double one, the next card is under the pointer.
  const remove = (event: MouseEvent): unknown => event.detail <= 1 && discard(saved);
  return (
    <li class="card exhibit saved">
      <input class="name" value={name} placeholder={say(origin)} maxLength={LONGEST_NAME} aria-label={say("name")} onInput={({ currentTarget }) => relabel(id, { name: currentTarget.value })} />
      <Preview puzzle={puzzle} />
      <p class="quiet">{[say(puzzle.job), dateAndTime(changed)].join(" · ")}</p>
      <div class="row">
        {tabs.map((tab) => (
          <button key={tab} class={`to-${tab}`} onClick={() => show(tab)}>
            {say(tab === "play" && isBegun(current) ? "resume" : tab)}
          </button>
        ))}
        <IconButton class="earlier" icon="clock" label={say("versionsOf", nameOf(saved))} onClick={showVersions} />
        <IconButton class="export" icon="download" label={say("exportOne", nameOf(saved))} onClick={() => saveFile(`${nameOf(saved)}.json`, fileOf([asItIsNow(saved)]))} />
        <IconButton class="delete" icon="bin" label={say("deleteOne", nameOf(saved))} onClick={remove} />
      </div>
    </li>
  );
}

export function Mine(): JSX.Element {
  const [shown, show] = useState(SHOWN_AT_FIRST);
  const all = shelf.value.filter(({ isInBin }) => !isInBin);
  // Those that arrive come first, and every one is shown.
  const take = async (file: File): Promise<void> => {
    const notice = await importPuzzles(file);
    if (notice.phrase === "imported") show(shown + Number(notice.value));
    dispatch(notify(notice));
  };
  return (
    <>
      <div class="lead">
        <h2>{say("mine")}</h2>
        <div class="row">
          <FileButton id="import" label={say("importAll")} onFile={take} />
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
      <Bin />
    </>
  );
}
