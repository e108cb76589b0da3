import type { JSX } from "preact";
import type { BoxRules as Rules } from "../../library/messages";
import { adjust } from "../../state/actions";
import { dispatch, puzzle } from "../../state/store";
import { say } from "../../words";
import { Check, Choice, SizeFields, WholeNumber } from "../parts/fields";
import { hasError, Remarks } from "../parts/Remarks";

const MOST_CELLS = 64;
const LARGEST_SUM = 1e15;

function change(parts: Partial<Rules>, typing?: string): void {
  dispatch(adjust({ rules: { ...puzzle.value.rules, ...parts } }, typing));
}

function FaceRule({ faces }: { faces: "sides" | "ends" }): JSX.Element {
  const [kind = "any", sum] = puzzle.value.rules[faces].split("=");
  const options = (["any", "distinct", "uniform", "sum"] as const).map((rule): [string, string] => [rule, say(rule)]);
  return (
    <div class="row">
      <Choice id={`rule-${faces}`} label={say(`${faces}Rule`)} value={kind} options={options} onChange={(rule) => change({ [faces]: rule === "sum" ? "sum=10" : rule })} />
      {sum && <WholeNumber id={`sum-${faces}`} label={say("sumValue")} value={Number(sum)} min={-LARGEST_SUM} max={LARGEST_SUM} onChange={(sum) => change({ [faces]: `sum=${sum}` }, faces)} />}
    </div>
  );
}

export function BoxRules(): JSX.Element {
  const { size, touching, target, inOrder } = puzzle.value.rules;
  const touchings = (["any", "match", "differ"] as const).map((rule): [string, string] => [rule, say(rule)]);
  return (
    <>
      <SizeFields id="box" size={size} max={MOST_CELLS} onChange={(size) => change({ size })} />
      <FaceRule faces="sides" />
      <FaceRule faces="ends" />
      <Choice id="rule-touching" label={say("touchingRule")} value={touching} options={touchings} onChange={(touching) => change({ touching })} />
      <Check id="in-order" label={say("inOrder")} value={inOrder} onChange={(inOrder) => change({ inOrder })} />
      <label class="field">
        {say("target")}
        <input id="target" value={target} aria-invalid={hasError("target")} aria-describedby="target-remarks" onInput={({ currentTarget }) => change({ target: currentTarget.value }, "target")} />
      </label>
      <Remarks field="target" />
      <Remarks field="rules" />
    </>
  );
}
