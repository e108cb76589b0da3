import { button, element, fill, row } from "./dom";
import { netButtons, pictureButtons, svgAddress } from "./downloads";
import type { Engine } from "./engine";
import { COUNTS, type Geometry, type Puzzle, type Solved } from "./protocol";
import type { Search } from "./search";
import { Stage } from "./stage";
import { stepper } from "./stepper";
import { say } from "./words";

function headline({ job }: Puzzle, answer: string): string {
  if (job === "repaint" || job === "block") return say(`${job}Answer`, answer);
  return answer === "0" ? say("noTower") : say("towerAnswer", answer);
}

/** Solves the puzzle and shows the answer. */
export class Answer {
  private readonly result = element("div", { id: "result" });
  private readonly figure = element("div");
  readonly root: HTMLElement;

  constructor(
    private readonly search: Search,
    private readonly geometry: Geometry,
    private puzzle: Puzzle,
  ) {
    const solve = button("solve", say("solve"), () => this.open(this.puzzle), { className: "primary" });
    this.root = element("section", { className: "card" }, element("div", { className: "bar" }, solve, search.root), this.result);
  }

  /** The puzzle was edited, so the answer no longer holds. */
  change(puzzle: Puzzle): void {
    this.puzzle = puzzle;
    this.search.cancel(say("changed"));
    fill(this.result);
  }

  open(puzzle: Puzzle): void {
    this.change(puzzle);
    this.search.run(async (engine) => {
      const solved = await engine.call("solve", { puzzle });
      const details = this.show(solved);
      if (puzzle.job !== "tower") return;
      await this.addCounts(engine, solved.answer, details);
      if (solved.answer === "0") await this.addObstacle(engine, details);
    });
  }

  private show({ answer, scene, picture, text }: Solved): HTMLElement {
    const [stage, details] = [new Stage(this.geometry), element("div")];
    const view = element("div", {}, stage.root, stepper(stage, scene), scene.partial && element("p", { className: "quiet" }, say("partial")));
    this.draw(picture);
    fill(
      this.result,
      element("h2", { id: "answer", ariaLive: "polite" }, headline(this.puzzle, answer)),
      element("div", { className: this.puzzle.job === "tower" ? "halves" : "" }, view, details),
      this.figure,
      text !== "" && element("details", {}, element("summary", {}, say("witness")), element("pre", { lang: "en", tabIndex: 0 }, text)),
    );
    return details;
  }

  private draw(picture: string): void {
    const nets = this.puzzle.job === "tower" ? netButtons(this.search, () => this.puzzle) : [];
    const image = element("img", { id: "picture", src: svgAddress(picture), alt: say("picture") });
    fill(this.figure, element("div", { className: "figure" }, image), row(...pictureButtons(picture), ...nets));
  }

  private async addCounts(engine: Engine, views: string, details: HTMLElement): Promise<void> {
    const figures = COUNTS.map((count) => element("dt", { id: `count-${count}` }, "…"));
    details.append(element("dl", {}, ...COUNTS.flatMap((count, index) => [figures[index] ?? null, element("dd", {}, say(count))])));
    for (const [index, count] of COUNTS.entries()) {
      const isKnown = count === "views" || views === "0";
      figures[index]?.replaceChildren(isKnown ? views : await engine.call("count", { puzzle: this.puzzle, count }));
    }
  }

  private async addObstacle(engine: Engine, details: HTMLElement): Promise<void> {
    const { cubes, reason, picture } = await engine.call("obstacle", { puzzle: this.puzzle });
    const sentence = element("p", { id: "obstacle" }, element("strong", {}, say("obstacle", cubes.map((cube) => cube + 1).join(", "))));
    details.prepend(sentence, element("p", { lang: "en" }, reason));
    this.draw(picture);
  }
}
