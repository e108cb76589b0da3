// A student's table of the four sides, as on the worksheet, and its marking.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { SIDES } from "../../library/calls";
import type { Paint } from "../../library/messages";
import { Task } from "../../library/task";
import { fillIn } from "../../state/actions";
import { dispatch, entry, language, puzzle, standing } from "../../state/store";
import { say } from "../../words";
import { Activity } from "../parts/Activity";
import { DatasetPicker } from "../parts/DatasetPicker";
import { Modal } from "../parts/Modal";

type Row = [string, string, string, string];

/** Each cell lists every colour, so a taller table would be slow to show and endless to fill in. */
const MOST_ROWS = 40;

const marking = new Task("mark");

function Verdict({ saysNoTower }: { saysNoTower: boolean }): JSX.Element {
  const faults = marking.result;
  return (
    <div id="marks" role="status">
      <Activity run={marking.run.value} label={say("working")} />
      {faults?.length === 0 && <p class="remark right">{say(saysNoTower ? "rightNoTower" : "rightTower")}</p>}
      {faults && faults.length > 0 && (
        <div class="remark error">
          {say("notRight")}
          <ul>
            {faults.map((fault) => (
              <li key={fault}>{fault}</li>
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
  const { table } = entry.value;
  const pieces = standing.value?.pieces ?? [];
  const rows = pieces.map((_, cube) => SIDES.map((_, side) => table[cube]?.[side] ?? "") as Row);
  const [saysNoTower, setSaysNoTower] = useState(false);
  useEffect(() => () => marking.clear(), [table, puzzle.value]);
  const mark = (answer: Row[]): void => {
    setSaysNoTower(answer.length === 0);
    void marking.start({ puzzle: puzzle.value, rows: answer }, language.value);
  };
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    mark(rows);
  };
  const fits = rows.length <= MOST_ROWS;
  return (
    <Modal title={say("myTable")}>
      <p class="quiet">{fits ? say("tableMeans") : say("tableTooTall", MOST_ROWS)}</p>
      <DatasetPicker id="sheet-number" />
      <form onSubmit={submit}>
        {fits && <Sheet rows={rows} paints={new Map(pieces.flatMap(({ faces }) => faces).map((paint) => [paint.label, paint]))} />}
        <div class="row">
          <button id="mark" class="primary" disabled={!fits}>
            {say("markTable")}
          </button>
          <button id="mark-none" type="button" onClick={() => mark([])}>
            {say("sayNoTower")}
          </button>
        </div>
      </form>
      <Verdict saysNoTower={saysNoTower} />
    </Modal>
  );
}
