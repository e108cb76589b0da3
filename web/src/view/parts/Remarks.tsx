import type { JSX } from "preact";
import type { Cure, Field, Remark } from "../../library/messages";
import { go } from "../../state/actions";
import { dispatch, reading } from "../../state/store";
import { say } from "../../words";

function cureText(cure: Cure): string {
  return say(cure.kind, "order" in cure ? cure.order : "");
}

export function RemarkText({ remark }: { remark: Remark }): JSX.Element {
  const { isError, line, cause, found, expected, cure } = remark;
  const parts = [
    !isError && say("warning"),
    line !== null && say("atLine", line),
    cause && `${cause}.`,
    expected && say("expectedText", expected),
    cure && cureText(cure),
    found && say("foundText", found),
  ];
  return <p class={`remark ${isError ? "error" : "warning"}`}>{parts.filter(Boolean).join(" ")}</p>;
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
