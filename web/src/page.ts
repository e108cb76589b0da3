import { Answer } from "./answer";
import { button, element, fill, row } from "./dom";
import { Editor } from "./editor";
import type { Engine } from "./engine";
import { gallery } from "./gallery";
import { BLANK, fromFragment, toFragment } from "./link";
import { type Game, Play } from "./play";
import { type Geometry, type Job, JOBS, type Puzzle } from "./protocol";
import { Search } from "./search";
import { language, type Phrase, say, switchLanguage } from "./words";

function opening(job: Job): Puzzle {
  return gallery(job)[0]?.[1] ?? BLANK;
}

/** The whole page. It is built afresh when the job or the language changes. */
export class Page {
  private puzzle = opening("tower");
  /** What was entered for the other jobs. Playing shares the tower's cubes. */
  private readonly setAside = new Map<Job, Puzzle>();
  private game: Game = { turns: [], moved: [] };
  private readonly notice = element("p", { id: "notice", className: "notice", role: "status" });

  constructor(
    private readonly root: HTMLElement,
    private readonly reader: Engine,
    private readonly searcher: Engine,
    private readonly geometry: Geometry,
  ) {}

  openLink(): void {
    const linked = location.hash.length > 1 ? fromFragment(location.hash) : opening("tower");
    this.puzzle = typeof linked === "string" ? opening("tower") : linked;
    this.game = { turns: [], moved: [] };
    this.build(typeof linked === "string" ? linked : undefined);
  }

  private switchTo(job: Job): void {
    const shelf = (job: Job): Job => (job === "play" ? "tower" : job);
    if (job !== this.puzzle.job) this.game = { turns: [], moved: [] };
    this.setAside.set(shelf(this.puzzle.job), this.puzzle);
    this.keep({ ...(this.setAside.get(shelf(job)) ?? opening(job)), job });
    this.build();
  }

  /** A link in the address bar is for the puzzle as it was, so it goes. */
  private keep(puzzle: Puzzle): void {
    this.puzzle = puzzle;
    this.notice.textContent = "";
    if (location.hash) history.replaceState(null, "", location.pathname + location.search);
  }

  private async share(): Promise<void> {
    history.replaceState(null, "", toFragment(this.puzzle));
    try {
      await navigator.clipboard.writeText(location.href);
      this.notice.textContent = say("linkCopied");
    } catch {
      this.notice.textContent = say("linkShown");
    }
  }

  private build(notice?: Phrase): void {
    const { job } = this.puzzle;
    const search = new Search(this.searcher);
    const choose = (puzzle: Puzzle): void => {
      this.keep(puzzle);
      editor.load(puzzle);
      panel.open(puzzle);
    };
    const change = (puzzle: Puzzle): void => {
      this.keep(puzzle);
      panel.change(puzzle);
    };
    const editor = new Editor(this.reader, this.puzzle, change, choose);
    const panel =
      job === "play"
        ? new Play(this.reader, search, this.geometry, this.puzzle, this.game, (text) => choose({ ...BLANK, job, text }))
        : new Answer(search, this.geometry, this.puzzle);
    document.documentElement.lang = language();
    this.notice.textContent = notice ? say(notice) : "";
    fill(this.root, this.header(), this.notice, element("main", {}, panel.root, editor.root));
    if (panel instanceof Play) void panel.refresh();
    else panel.open(this.puzzle);
  }

  private header(): HTMLElement {
    const tabs = JOBS.map((job) => button(`job-${job}`, say(job), () => this.switchTo(job), { ariaPressed: String(job === this.puzzle.job) }));
    const translate = (): void => {
      switchLanguage();
      this.build();
    };
    return element(
      "header",
      {},
      element("div", {}, element("h1", {}, "cubewright"), element("span", { className: "quiet" }, say("tagline"))),
      row(button("share", say("link"), () => void this.share()), button("language", say("otherLanguage"), translate, { lang: language() === "ko" ? "en" : "ko" })),
      element("nav", { className: "row", ariaLabel: say("jobs") }, ...tabs, element("span", {}, say(`${this.puzzle.job}About`))),
    );
  }
}
