import type { JSX } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import icon from "../icon.svg";
import { isRescued } from "../keeping/keeper";
import { trouble } from "../keeping/storage";
import { notify, speak } from "../state/actions";
import { dialog, fragmentOf, openDialog } from "../state/address";
import { TABS } from "../state/model";
import { worksOffline } from "../state/offline";
import { dispatch, state } from "../state/store";
import { canRedo, canUndo, redoHere, undoHere } from "../state/undoing";
import { say } from "../words";
import { Edit } from "./edit/Edit";
import { Versions } from "./edit/Versions";
import { IconButton } from "./parts/Icon";
import { Play } from "./play/Play";
import { Table } from "./play/Table";
import { ExportAll } from "./puzzles/Mine";
import { Puzzles } from "./puzzles/Puzzles";
import { Share } from "./Share";
import { Solve } from "./solve/Solve";

const SCREENS = { play: Play, edit: Edit, solve: Solve, puzzles: Puzzles };

/** These fields are no part of a puzzle, so the browser's own undo is the one for them. */
const OUTSIDE_THE_PUZZLE = "#new-label, .puzzles input";

function undoByKey(event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y") || dialog.value) return;
  if (event.target instanceof Element && event.target.matches(OUTSIDE_THE_PUZZLE)) return;
  event.preventDefault();
  if (key === "y" || event.shiftKey) redoHere();
  else undoHere();
}

function Header(): JSX.Element {
  const { tab: current, job, language } = state.value;
  const other = language === "ko" ? "en" : "ko";
  return (
    <header>
      <h1>
        <img src={icon} alt="" />
        <span>cubewright</span>
      </h1>
      <nav aria-label={say("sections")}>
        {TABS.map((tab) => (
          <a key={tab} id={`tab-${tab}`} href={fragmentOf(tab, job)} aria-current={tab === current ? "page" : undefined}>
            {say(tab)}
          </a>
        ))}
      </nav>
      <div class="tools">
        <IconButton id="undo" icon="undo" label={say("undo")} disabled={!canUndo()} onClick={undoHere} />
        <IconButton id="redo" icon="redo" label={say("redo")} disabled={!canRedo()} onClick={redoHere} />
        <IconButton id="share" icon="share" label={say("share")} onClick={() => openDialog("share")} />
        <button id="language" lang={other} onClick={() => dispatch(speak(other))}>
          {say("otherLanguage")}
        </button>
      </div>
    </header>
  );
}

/** It floats at the foot of the page, so that nothing moves when it comes. */
function Notice(): JSX.Element {
  const { notice } = state.value;
  const offer = notice?.offer;
  return (
    <div id="notice" role="status">
      {notice && (
        <p>
          <span>{say(notice.phrase, notice.value ?? "")}</span>
          {offer && (
            <button id="offer" onClick={() => dispatch(notify(null), offer.take)}>
              {say(offer.label)}
            </button>
          )}
          <IconButton icon="close" label={say("close")} onClick={() => dispatch(notify(null))} />
        </p>
      )}
    </div>
  );
}

export function App(): JSX.Element {
  const { tab, language } = state.value;
  const Screen = SCREENS[tab];
  useEffect(() => addEventListener("keydown", undoByKey), []);
  useLayoutEffect(() => scrollTo(0, 0), [tab]);
  useEffect(() => {
    document.documentElement.lang = language;
    document.title = `${say(tab)} · cubewright`;
  }, [tab, language]);
  return (
    <>
      <Header />
      <main class={tab}>
        <Notice />
        {trouble.value && !isRescued.value && (
          <p id="trouble" class="remark warning lead" role="alert">
            {say(trouble.value)} <ExportAll id="rescue" />
          </p>
        )}
        <Screen />
      </main>
      <footer id="offline">{worksOffline.value && say("worksOffline")}</footer>
      {dialog.value === "share" && <Share />}
      {dialog.value === "table" && <Table />}
      {dialog.value === "versions" && <Versions />}
    </>
  );
}
