// Generated from wasm/src/protocol. `INSTA_UPDATE=always web/test` rewrites it.

export type EditorRequest = { "call": "geometry" } | { "call": "read", puzzle: Puzzle, } | { "call": "palette", puzzle: Puzzle, } | { "call": "swatch", palette: Array<Paint>, label: string, } | { "call": "edit", puzzle: Puzzle, change: Change, } | { "call": "stand", puzzle: Puzzle, game: Game, } | { "call": "disguise", puzzle: Puzzle, };

export type SolverRequest = { "call": "solve", puzzle: Puzzle, } | { "call": "count", puzzle: Puzzle, count: string, } | { "call": "answers", puzzle: Puzzle, } | { "call": "unsolvable", puzzle: Puzzle, } | { "call": "towers", puzzle: Puzzle, first: Array<string>, from: number, } | { "call": "obstacle", puzzle: Puzzle, } | { "call": "repair", puzzle: Puzzle, } | { "call": "mark", puzzle: Puzzle, rows: Array<[string, string, string, string]>, } | { "call": "explain", puzzle: Puzzle, } | { "call": "print", puzzle: Puzzle, name: string | null, handout: Handout, paper: Paper, } | { "call": "design", order: Order, } | { "call": "hint", puzzle: Puzzle, game: Game, } | { "call": "open", bytes: string, isShape: boolean, encoding: string | null, };

export type Job = "tower" | "arrange" | "repaint" | "block";

export type Puzzle = { job: Job, text: string,
/**
 * The face order, or nothing for the job's own.
 */
faces: string, dataset: number, mirrors: boolean, max: boolean, table: boolean,
/**
 * Layered text, or nothing for a box.
 */
shape: string, rules: BoxRules,
/**
 * The swatches. A label that is here keeps its colour.
 */
palette: Array<Paint>, };

export type BoxRules = { size: [number, number, number], sides: string, ends: string, touching: string,
/**
 * Six labels with commas between them, in order `FRBLUD`, or nothing.
 */
target: string, inOrder: boolean, };

export type Game = {
/**
 * Each cube's turns since the start. One that is untouched has none.
 */
turns: Array<string | null>, hint: Hint | null, };

export type Hint = { cube: number,
/**
 * The turns from the start that the cube should end with.
 */
goal: string,
/**
 * Whether the player had already moved it.
 */
undoes: boolean, };

export type Change = { "kind": "paint", cube: number, face: number, label: string, } | { "kind": "add", label: string, } | { "kind": "remove", cube: number, } | { "kind": "supply", cube: number, supply: string | null, } | { "kind": "resize", size: [number, number, number], };

export type Order = { cubes: number, difficulty: 'easy' | 'medium' | 'hard', seed: number, puzzles: number, unsolvable: number, };

export type Handout = "nets" | "netsWithSolution" | "worksheet" | "key" | "layers";

export type Paper = "A4" | "Letter";

export type Paint = { label: string, fill: string, ink: string, };

export type Geometry = { faces: Array<string>, undo: { [key in string]: string }, };

export type Field = "text" | "faces" | "size" | "shape" | "supply" | "rules" | "target";

export type Remark = { field: Field, isError: boolean,
/**
 * The library's sentence, or nothing where the cure says it all.
 */
cause: string, line: number | null, found: string | null, expected: string | null, cure: Cure | null,
/**
 * What a doubtful text may mean.
 */
choices: Array<Choice>, };

export type Cure = { "kind": "setOrder" } | { "kind": "giveSize" } | { "kind": "giveSixLabels" } | { "kind": "writePlainly" };

export type Choice = { meaning: Meaning,
/**
 * The label or the face order that the meaning speaks of.
 */
value: string, text: string, faces: string, };

export type Meaning = "meansOrder" | "meansOwnOrder" | "meansOnePuzzle" | "meansSeveral" | "meansHeader" | "meansCube" | "meansRemark" | "meansLabel" | "meansAsTyped" | "meansLeftOut" | "meansSupply" | "meansNote";

export type Net = { faces: Array<Paint>, supply: string | null, };

export type Reading = { datasets: number, cubes: number,
/**
 * The first of the chosen dataset's cubes, if the text can be read.
 */
nets: Array<Net> | null,
/**
 * The size of a box of dice.
 */
size: [number, number, number] | null,
/**
 * What is asked of the cubes, as a sentence.
 */
question: string,
/**
 * The face of each of a line's labels, unless the text itself names them.
 */
columns: string | null,
/**
 * What the reader made of the text's layout.
 */
decisions: Array<string>,
/**
 * Whether the text is an input of the tower's contest, whose judge counts otherwise than puzzle makers.
 */
isContest: boolean,
/**
 * Whether a tower has faces of unknown colour.
 */
hasUnknown: boolean, remarks: Array<Remark>, };

export type Edited = { text: string,
/**
 * Whether the text had to be written afresh, in the job's own face order.
 */
isRewritten: boolean, };

export type Standing = { pieces: Array<Piece>, clashes: number,
/**
 * Whether no two cubes share a colour, so that any stack is a tower.
 */
isTrivial: boolean,
/**
 * The game's turns, shortened.
 */
turns: Array<string | null>,
/**
 * What is left to do of the hint.
 */
advice: Advice | null, };

export type Advice = { held: string, moves: Array<string>, };

export type Piece = {
/**
 * The cube's position in the input, or the die's kind.
 */
cube: number,
/**
 * To the right, to the back and up.
 */
cell: [number, number, number], faces: Array<Paint>,
/**
 * The faces that clash, or are to be repainted.
 */
marked: Array<number>, turn: string,
/**
 * How to hold it, unless it is hidden.
 */
held: string | null, };

export type Solved = { isSolvable: boolean, headline: string, pieces: Array<Piece>,
/**
 * Whether there are more pieces than are given.
 */
isPartial: boolean,
/**
 * What every cube is repainted to.
 */
target: Array<Paint> | null,
/**
 * The published puzzle that has these cubes.
 */
knownAs: string | null,
/**
 * The one that they would be, but for a face or two or a lost cube.
 */
nearly: string | null, picture: string, text: string, };

export type Towers = { towers: Array<Array<Piece>>, hasMore: boolean, };

export type Obstacle = { cubes: Array<number>, reason: string | null, picture: string, };

export type Repair = { headline: string,
/**
 * The mended cubes, with the faces that change marked.
 */
cubes: Array<Piece>,
/**
 * The same as input.
 */
mended: string, text: string, };

export type Explanation = { pages: Array<string>, text: string, };
