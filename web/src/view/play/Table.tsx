// A student's table of the four sides, as on the worksheet, and its marking.

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { SIDES } from "../../library/calls";
import type { Paint } from "../../library/messages";
import { Task } from "../../library/task";
import { fillIn } from "../../state/actions";
import { dispatch, entry, language, puzzle, standing } from "../../state/store";
import { say } from "../../words";
import { Activity } from "../parts/Activity";
import { DatasetPicker } from "../parts/DatasetPicker";
import { Modal } from "../parts/Modal";
import { withCode } from "../parts/Written";

type Row = [string, string, string, string];

/** Each cell lists every colour, so a taller table would be slow to show and endless to fill in. */
const MOST_ROWS = 40;

const marking = new Task("mark");

function Verdict({ saysNoTower }: { saysNoTower: boolean }): JSX.Element {
  const faults = marking.result;
  const marks = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (marking.run.value) marks.current?.scrollIntoView({ block: "nearest" });
  }, [marking.run.value?.status]);
  return (
    <div id="marks" ref={marks} role="status">
      <Activity run={marking.run.value} label={say("working")} />
      {faults?.length === 0 && <p class="remark right">{say(saysNoTower ? "rightNoTower" : "rightTower")}</p>}
      {faults && faults.length > 0 && (
        <div class="remark error">
          {say("notRight")}
          <ul>
            {faults.map((fault) => (
              <li key={fault}>{withCode(fault)}</li>
            ))}
          </ul>
        </div>
      )}
    </div>
  );
}

function Sheet({ rows, paints }: { rows: Row[]; paints: Map<string, Paint> }): JSX.Element {
  const cell = (label: string, cube: number, side: number): JSX.Element => (
    <select
      key={side}
      id={`side-${cube}-${SIDES[side]}`}
      required
      value={label}
      style={{ backgroundColor: paints.get(label)?.fill ?? "", color: paints.get(label)?.ink ?? "" }}
      aria-label={`${say("cube", cube + 1)}, ${say(SIDES[side] ?? "front")}`}
      onChange={({ currentTarget }) => dispatch(fillIn(rows.with(cube, rows[cube]?.with(side, currentTarget.value) as Row)))}
    >
      {["", ...[...paints.keys()].sort()].map((option) => (
        <option key={option} value={option}>
          {option}
        </option>
      ))}
    </select>
  );
  return (
    <div class="sheet-table">
      <span />
      {SIDES.map((side) => (
        <span key={side} class="names" aria-hidden="true">
          {say(side)}
        </span>
      ))}
      {rows.map((row, cube) => [<span key="number">{cube + 1}</span>, ...row.map((label, side) => cell(label, cube, side))]).toReversed()}
    </div>
  );
}

export function Table(): JSX.Element {
  // A table that was filled in under the wrong number goes along to a sheet that has none.
  const carried = useRef<string[][]>([]);
  if (entry.value.table.length > 0) carried.current = entry.value.table;
  const table = carried.current;
  const pieces = standing.value?.pieces ?? [];
  const paints = new Map(pieces.flatMap(({ faces }) => faces).map((paint) => [paint.label, paint]));
  const rows = pieces.map((_, cube) => SIDES.map((_, side) => paints.get(table[cube]?.[side] ?? "")?.label ?? "") as Row);
  const [saysNoTower, setSaysNoTower] = useState(false);
  useEffect(() => () => marking.clear(), [JSON.stringify(rows), puzzle.value]);
  const mark = (answer: Row[]): void => {
    setSaysNoTower(answer.length === 0);
    void marking.start({ puzzle: puzzle.value, rows: answer }, language.value);
  };
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    if (entry.value.table.length === 0) dispatch(fillIn(rows));
    mark(rows);
  };
  const clear = (): void => {
    carried.current = [];
    dispatch(fillIn([]));
  };
  const fits = rows.length <= MOST_ROWS;
  return (
    <Modal title={say("myTable")}>
      <p class="quiet">{fits ? say("tableMeans") : say("tableTooTall", MOST_ROWS)}</p>
      <DatasetPicker id="sheet-number" />
      <form onSubmit={submit}>
        {fits && <Sheet rows={rows} paints={paints} />}
        <div class="row">
          <button id="mark" class="primary" disabled={!fits}>
            {say("markTable")}
          </button>
          <button id="mark-none" type="button" onClick={() => mark([])}>
            {say("sayNoTower")}
          </button>
          <button id="clear-table" type="button" disabled={table.length === 0} onClick={clear}>
            {say("clearTable")}
          </button>
        </div>
      </form>
      <Verdict saysNoTower={saysNoTower} />
    </Modal>
  );
}
