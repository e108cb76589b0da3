import { button, element, fill, labelled, painted, row, select } from "./dom";
import { netButtons } from "./downloads";
import type { Engine } from "./engine";
import { FACES, type Geometry, type Hint, type Piece, type Puzzle } from "./protocol";
import type { Search } from "./search";
import { Stage } from "./stage";
import { say } from "./words";

const MOVES = [["y", "←"], ["y'", "→"], ["x", "↑"], ["x'", "↓"], ["z", "↻"], ["z'", "↺"]] as const;
const SIDES = ["front", "right", "back", "left"] as const;
const DIFFICULTIES = ["easy", "medium", "hard"] as const;

/** The player's turns of each cube, and whether they have touched it. It outlives a change of language. */
export interface Game {
  turns: string[];
  moved: boolean[];
}

/** A tower to solve by hand. */
export class Play {
  readonly root: HTMLElement;
  private readonly stage: Stage;
  private readonly heading = element("h2", { id: "clashes", ariaLive: "polite" });
  private readonly table = element("table", { className: "sides" });
  private readonly advice = element("div", { id: "advice", className: "row", ariaLive: "polite" });
  private refreshes = 0;

  constructor(
    private readonly reader: Engine,
    private readonly search: Search,
    geometry: Geometry,
    private puzzle: Puzzle,
    private readonly game: Game,
    onDesigned: (text: string) => void,
  ) {
    this.stage = new Stage(geometry);
    const size = element("input", { id: "size", type: "number", min: "3", max: "40", value: "4", required: true });
    const difficulty = select("difficulty", DIFFICULTIES.map((level) => [level, say(level)]), "medium");
    const design = (): void => {
      const request = { cubes: size.valueAsNumber, difficulty: difficulty.value, seed: Math.floor(Math.random() * 1e9) };
      if (size.reportValidity()) search.run(async (engine) => onDesigned(await engine.call("design", request)));
    };
    this.root = element(
      "section",
      { className: "card" },
      row(labelled(say("size"), size), labelled(say("difficulty"), difficulty), button("fresh", say("fresh"), design)),
      this.heading,
      element("div", { className: "halves play" }, this.stage.root, element("div", { className: "scroll" }, this.table)),
      row(
        button("hint", say("hint"), () => this.askForHint(), { className: "primary" }),
        button("restart", say("restart"), () => this.open(this.puzzle)),
        ...netButtons(search, () => this.puzzle),
      ),
      this.advice,
      search.root,
    );
  }

  change(puzzle: Puzzle): void {
    this.open(puzzle);
  }

  open(puzzle: Puzzle): void {
    this.puzzle = puzzle;
    Object.assign(this.game, { turns: [], moved: [] });
    void this.refresh();
  }

  /** Draws the game as it stands, animating the move that led there. */
  async refresh(last?: { cube: number; move: string }): Promise<void> {
    const refresh = ++this.refreshes;
    this.search.cancel("");
    fill(this.advice);
    // The editor shows why a puzzle cannot be read.
    const standing = await this.reader.call("stand", { puzzle: this.puzzle, turns: this.game.turns }).catch(() => null);
    if (refresh !== this.refreshes) return;
    const pieces = standing?.pieces ?? [];
    this.game.turns = standing?.turns ?? [];
    this.heading.textContent = standing && (standing.clashes === 0 ? say("solved") : say("clashes", standing.clashes));
    this.stage.show(pieces);
    if (last) this.stage.animate(last.cube, last.move);
    const headings = ["", ...SIDES.map((side) => say(side)), say("turns")].map((text) => element("th", { scope: "col" }, text));
    fill(this.table, element("tr", {}, ...headings), ...pieces.map((piece, cube) => this.cubeRow(piece, cube)).reverse());
  }

  private cubeRow({ faces }: Piece, cube: number): HTMLElement {
    const sides = SIDES.flatMap((side) => faces[FACES.indexOf(side)] ?? []).map((paint) => {
      const ariaLabel = paint.clash ? `${paint.label}, ${say("clash")}` : paint.label;
      return element("td", {}, painted(element("div", { role: "img", ariaLabel }), paint));
    });
    const moves = MOVES.map(([move, arrow], index) => {
      const title = `${say("cube", cube + 1)}: ${say(move)} (${move})`;
      return button(`turn-${cube}-${index}`, `${arrow}${move}`, () => this.turn(cube, move), { title, ariaLabel: title });
    });
    return element("tr", {}, element("th", { scope: "row" }, String(cube + 1)), ...sides, element("td", {}, element("div", { className: "moves" }, ...moves)));
  }

  private turn(cube: number, move: string): void {
    this.game.turns[cube] = `${this.game.turns[cube] ?? ""} ${move}`;
    this.game.moved = this.game.turns.map((_, index) => index === cube || this.game.moved[index] === true);
    void this.refresh({ cube, move });
  }

  private askForHint(): void {
    this.search.run(async (engine) => {
      const hint = await engine.call("hint", { puzzle: this.puzzle, ...this.game });
      fill(this.advice, ...(hint ? this.adviceFor(hint) : [say(this.table.querySelector(".clash") ? "noTower" : "solved")]));
    });
  }

  private adviceFor({ cube, turns, undoes }: Hint): HTMLElement[] {
    const follow = (): void => {
      document.getElementById("hint")?.focus();
      this.turn(cube, turns);
    };
    return [element("span", {}, say(undoes ? "hintUndoes" : "hintKeeps", cube + 1, turns)), button("follow", say("follow"), follow)];
  }
}
