import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import icon from "../icon.svg";
import { notify, redo, speak, undo } from "../state/actions";
import { fragmentOf } from "../state/address";
import { TABS } from "../state/model";
import { worksOffline } from "../state/offline";
import { dispatch, isStored, state } from "../state/store";
import { say } from "../words";
import { Edit } from "./edit/Edit";
import { IconButton } from "./parts/Icon";
import { Play } from "./play/Play";
import { Puzzles } from "./Puzzles";
import { isSharing, Share } from "./Share";
import { Solve } from "./solve/Solve";

const SCREENS = { play: Play, edit: Edit, solve: Solve, puzzles: Puzzles };

function undoByKey(event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y") || isSharing.value) return;
  event.preventDefault();
  dispatch(key === "y" || event.shiftKey ? redo : undo);
}

function Header(): JSX.Element {
  const { tab: current, job, past, future, language } = state.value;
  const other = language === "ko" ? "en" : "ko";
  return (
    <header>
      <h1>
        <img src={icon} alt="" />
        cubewright
      </h1>
      <nav aria-label={say("sections")}>
        {TABS.map((tab) => (
          <a key={tab} id={`tab-${tab}`} href={fragmentOf(tab, job)} aria-current={tab === current ? "page" : undefined}>
            {say(tab)}
          </a>
        ))}
      </nav>
      <div class="tools">
        <IconButton id="undo" icon="undo" label={say("undo")} disabled={past.length === 0} onClick={() => dispatch(undo)} />
        <IconButton id="redo" icon="redo" label={say("redo")} disabled={future.length === 0} onClick={() => dispatch(redo)} />
        <IconButton id="share" icon="share" label={say("share")} onClick={() => (isSharing.value = true)} />
        <button id="language" lang={other} onClick={() => dispatch(speak(other))}>
          {say("otherLanguage")}
        </button>
      </div>
    </header>
  );
}

/** It floats over the page, so that nothing moves when it comes. */
function Notice(): JSX.Element {
  const { notice } = state.value;
  return (
    <div id="notice" role="status">
      {notice && (
        <p>
          {say(notice)}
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
  useEffect(() => scrollTo(0, 0), [tab]);
  useEffect(() => {
    document.documentElement.lang = language;
    document.title = `${say(tab)} · cubewright`;
  }, [tab, language]);
  return (
    <>
      <Header />
      <main class={tab}>
        <Notice />
        {!isStored.value && <p class="remark warning">{say("notStored")}</p>}
        <Screen />
      </main>
      <footer id="offline">{worksOffline.value && say("worksOffline")}</footer>
      {isSharing.value && <Share />}
    </>
  );
}
