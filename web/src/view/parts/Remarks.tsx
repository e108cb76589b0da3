import type { JSX } from "preact";
import { FACES } from "../../library/calls";
import type { Choice, Field, Remark } from "../../library/messages";
import { adjust, go } from "../../state/actions";
import { dispatch, reading } from "../../state/store";
import { say } from "../../words";
import { withCode } from "./Written";

/** Such as "front, right, back, left, top, bottom", from a face order's letters. */
export function facesInWords(order: string): string {
  return Array.from(order, (letter) => say(FACES["UDFBLR".indexOf(letter)] ?? "top").toLowerCase()).join(", ");
}

function Choices({ choices }: { choices: Choice[] }): JSX.Element {
  return (
    <div class="row choices">
      {choices.map(({ meaning, value, text, faces }) => (
        <button key={meaning + value} data-meaning={meaning} onClick={() => dispatch(adjust({ text, faces }))}>
          {say(meaning, meaning === "meansOrder" ? facesInWords(value) : value)}
        </button>
      ))}
    </div>
  );
}

export function RemarkText({ remark }: { remark: Remark }): JSX.Element {
  const { isError, line, cause, found, expected, cure, choices } = remark;
  const parts = [
    !isError && say("warning"),
    line !== null && say("atLine", line),
    cause && `${cause}.`,
    choices.length === 0 && expected && say("expectedText", expected),
    cure && say(cure.kind),
  ];
  return (
    <div class={`remark ${isError ? "error" : "warning"}`}>
      {withCode(parts.filter(Boolean).join(" "))}
      {found && ` ${say("foundText", found)}`}
      {choices.length > 0 && <Choices choices={choices} />}
    </div>
  );
}

/** The errors and warnings about one field. Its control names `${field}-remarks` as its description. */
export function Remarks({ field, otherwise }: { field: Field; otherwise?: JSX.Element }): JSX.Element {
  const remarks = reading.value.remarks.filter((remark) => remark.field === field);
  return (
    <div id={`${field}-remarks`} aria-live="polite">
      {remarks.length > 0 ? remarks.map((remark, index) => <RemarkText key={index} remark={remark} />) : otherwise}
    </div>
  );
}

export function hasError(field: Field): boolean {
  return reading.value.remarks.some((remark) => remark.isError && remark.field === field);
}

function goToTheError(): void {
  dispatch(go("edit"));
  // Edit is drawn by then.
  setTimeout(() => document.querySelector(".remark.error")?.scrollIntoView({ block: "center" }));
}

/** Stands in for a screen that needs the cubes. */
export function Unreadable(): JSX.Element {
  const error = reading.value.remarks.find(({ isError }) => isError);
  return (
    <section id="unreadable" class="card">
      <h2>{say("unreadable")}</h2>
      {error && <RemarkText remark={error} />}
      <button class="primary" onClick={goToTheError}>
        {say("seeWhy")}
      </button>
    </section>
  );
}
