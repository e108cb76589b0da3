import { button, element, fill, labelled, painted, row, select } from "./dom";
import type { Engine } from "./engine";
import { gallery } from "./gallery";
import { type Change, FACES, type Paint, type Puzzle, type Reading } from "./protocol";
import { say } from "./words";

/** Where the puzzle is entered: from the gallery, by painting nets, or as text. The text is what counts. */
export class Editor {
  readonly root = element("section", { className: "card" });
  private readonly text = element("textarea", { id: "text", rows: 6, spellcheck: false, wrap: "off" });
  private readonly faces = element("input", { id: "faces", size: 8, spellcheck: false });
  private readonly shape = element("textarea", { id: "shape", rows: 5, spellcheck: false, wrap: "off" });
  private readonly dataset = element("input", { id: "dataset", type: "number", min: "1" });
  private readonly datasetField = labelled(say("dataset"), this.dataset);
  private readonly brush = element("input", { id: "brush", size: 8, maxLength: 60 });
  private readonly swatches = element("div", { className: "row", role: "group", ariaLabel: say("brush") });
  private readonly nets = element("div", { className: "nets" });
  private readonly problem = element("pre", { id: "input-error", className: "error", role: "alert", lang: "en" });
  private readonly options: Record<"mirrors" | "max" | "table", HTMLInputElement>;
  private edits: Promise<void> = Promise.resolve();

  constructor(
    private readonly reader: Engine,
    private puzzle: Puzzle,
    private readonly onChange: (puzzle: Puzzle) => void,
    onChosen: (puzzle: Puzzle) => void,
  ) {
    const exhibits = gallery(puzzle.job);
    const chooser = select("gallery", [["", say("choose")], ...exhibits.map(([name], index): [string, string] => [String(index), name])]);
    chooser.onchange = () => {
      const exhibit = exhibits.find((_, index) => String(index) === chooser.value);
      if (exhibit) onChosen(exhibit[1]);
    };
    const option = (name: keyof Editor["options"]): HTMLInputElement =>
      element("input", { id: name, type: "checkbox", onchange: () => this.update({ [name]: this.options[name].checked }) });
    this.options = { mirrors: option("mirrors"), max: option("max"), table: option("table") };
    for (const name of ["text", "faces", "shape"] as const) this[name].oninput = () => this.update({ [name]: this[name].value });
    this.dataset.oninput = () => this.dataset.value && this.dataset.validity.valid && this.update({ dataset: this.dataset.valueAsNumber - 1 });
    this.brush.oninput = () => this.markBrush();
    this.faces.placeholder = { tower: "FRBLUD", play: "FRBLUD", repaint: "FRUDLB", block: "FRDULB" }[puzzle.job];
    const isBlock = puzzle.job === "block";
    const solve = (): void => {
      onChosen(this.puzzle);
      document.getElementById("solve")?.focus();
    };
    fill(
      this.root,
      element("h2", {}, say("cubes")),
      labelled(say("gallery"), chooser),
      element("p", { className: "quiet" }, say("brush")),
      this.swatches,
      this.nets,
      row(labelled(say("newLabel"), this.brush), button("add", say("addCube"), () => this.edit({ kind: "add", label: this.label() }))),
      labelled(say("text"), this.text),
      this.problem,
      isBlock && labelled(say("shape"), this.shape),
      row(labelled(say("faceOrder"), this.faces), this.datasetField),
      puzzle.job === "repaint" && row(labelled(say("mirrors"), this.options.mirrors)),
      isBlock && row(labelled(say("max"), this.options.max), labelled(say("table"), this.options.table)),
      // On a narrow screen the answer's own button is out of sight from here.
      puzzle.job !== "play" && row(button("solve-these", say("solve"), solve, { className: "primary" })),
    );
    this.load(puzzle);
  }

  /** Shows a puzzle that came from elsewhere. */
  load(puzzle: Puzzle): void {
    this.puzzle = puzzle;
    for (const name of ["text", "faces", "shape"] as const) this[name].value = puzzle[name];
    for (const name of ["mirrors", "max", "table"] as const) this.options[name].checked = puzzle[name];
    this.dataset.value = String(puzzle.dataset + 1);
    this.brush.value = "";
    void this.read();
  }

  private update(parts: Partial<Puzzle>): void {
    this.puzzle = { ...this.puzzle, ...parts };
    this.onChange(this.puzzle);
    void this.read();
  }

  private label(): string {
    return this.brush.value.trim() || "1";
  }

  /** Edits wait for one another, since each starts from the text that the last one made. */
  private edit(change: Change): void {
    this.edits = this.edits.then(async () => {
      try {
        const isBlank = this.puzzle.text.trim() === "" && this.puzzle.job !== "block";
        const first = Array<string>(6).fill(JSON.stringify(this.label())).join(" ");
        const text = isBlank ? first : await this.reader.call("edit", { puzzle: this.puzzle, change });
        [this.text.value, this.faces.value] = [text, ""];
        this.update({ text, faces: "" });
      } catch (error) {
        this.problem.textContent = (error as Error).message;
      }
    });
  }

  private async read(): Promise<void> {
    const puzzle = this.puzzle;
    const reading = await this.reader.call("read", { puzzle }).catch((error: Error) => error);
    if (puzzle !== this.puzzle) return;
    const failed = reading instanceof Error;
    this.problem.textContent = failed ? reading.message : "";
    this.text.ariaInvalid = String(failed);
    this.draw(failed ? { datasets: 1, cubes: 0, nets: [], colours: [] } : reading);
  }

  private draw({ datasets, cubes, nets, colours }: Reading): void {
    this.datasetField.hidden = datasets === 1;
    this.dataset.max = String(datasets);
    this.brush.value ||= colours[0]?.label ?? "";
    const pick = (label: string): void => {
      this.brush.value = label;
      this.markBrush();
    };
    fill(this.swatches, ...colours.map((paint, index) => painted(button(`swatch-${index}`, "", () => pick(paint.label)), paint)));
    this.markBrush();
    const more = cubes > nets.length && element("p", { className: "quiet" }, say("moreCubes", cubes - nets.length));
    fill(this.nets, ...nets.map((faces, cube) => this.net(faces, cube, cubes > 1)), more);
  }

  private markBrush(): void {
    for (const swatch of this.swatches.children) swatch.ariaPressed = String(swatch.textContent === this.brush.value);
  }

  private net(paints: Paint[], cube: number, removable: boolean): HTMLElement {
    const faces = FACES.flatMap((name, face) => {
      const paint = paints[face];
      if (!paint) return [];
      const press = (): void => this.edit({ kind: "paint", cube, face, label: this.label() });
      const made = button(`face-${cube}-${name}`, "", press, { ariaLabel: `${say(name)}: ${paint.label}` });
      made.style.gridArea = name;
      return [painted(made, paint)];
    });
    const remove = button(`remove-${cube}`, "×", () => this.edit({ kind: "remove", cube }), { className: "remove", ariaLabel: say("removeCube", cube + 1) });
    const title = say("cube", cube + 1);
    return element("div", { className: "net", role: "group", ariaLabel: title }, element("span", { className: "quiet" }, title), ...faces, removable && remove);
  }
}
