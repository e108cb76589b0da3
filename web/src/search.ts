import { button, element, row } from "./dom";
import { type Engine, Stopped } from "./engine";
import type { Progress } from "./protocol";
import { language, say } from "./words";

/** Runs one search at a time, with its progress, a Stop button and any error. */
export class Search {
  private readonly status = element("span", { id: "status", className: "quiet", role: "status" });
  private readonly stopButton = button("stop", say("stop"), () => this.engine.stop(), { hidden: true });
  private readonly problem = element("pre", { id: "search-error", className: "error", role: "alert", lang: "en" });
  readonly root = element("div", {}, row(this.stopButton, this.status), this.problem);
  private runs = 0;

  constructor(readonly engine: Engine) {}

  /** Ends the search under way, and says something else in its place. */
  cancel(status: string): void {
    this.runs += 1;
    this.engine.stop();
    this.rest(status);
  }

  private rest(status: string): void {
    this.stopButton.hidden = true;
    this.status.ariaBusy = null;
    this.status.textContent = status;
    this.problem.textContent = "";
  }

  run(search: (engine: Engine) => Promise<void>): void {
    this.cancel("");
    const [run, started] = [this.runs, performance.now()];
    let bounds = "";
    this.stopButton.hidden = false;
    this.status.ariaBusy = "true";
    this.engine.onProgress = ({ nodes, share, lower, upper }: Progress) => {
      bounds = Number.isNaN(lower) ? "" : say("bounds", lower, upper);
      const spent = say("searching", ((performance.now() - started) / 1000).toFixed(1), nodes.toLocaleString(language()));
      this.status.textContent = [spent, bounds, Number.isNaN(share) ? "" : say("share", (100 * share).toFixed(1))].join(" ");
    };
    const end = (status: string, problem = ""): void => {
      if (run !== this.runs) return;
      const hadFocus = document.activeElement === this.stopButton;
      // The engine is left alone: after the page is rebuilt, it is running the next search.
      this.rest(status);
      this.problem.textContent = problem;
      if (hadFocus) document.querySelector<HTMLElement>("#solve, #hint")?.focus();
    };
    search(this.engine).then(
      () => end(""),
      (error: Error) => (error instanceof Stopped ? end(`${say("stopped")} ${bounds}`) : end("", error.message)),
    );
  }
}
