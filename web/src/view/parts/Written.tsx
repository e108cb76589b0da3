import type { JSX } from "preact";

/** The library puts backticks around labels and things to type. */
export function withCode(sentence: string): (string | JSX.Element)[] {
  return sentence.split(/`([^`]+)`/).map((part, index) => (index % 2 === 1 ? <code key={index}>{part}</code> : part));
}

/** A report of the library's. Its sentences wrap to the screen, and its tables, which are indented, keep their columns. */
export function Written({ text }: { text: string }): JSX.Element {
  const block = (lines: string, index: number): JSX.Element =>
    lines.startsWith(" ") ? (
      <pre key={index} tabIndex={0}>
        {lines}
      </pre>
    ) : (
      <p key={index} class={/^\d+\. /.test(lines) ? "numbered" : ""}>
        {withCode(lines)}
      </p>
    );
  return <div class="written">{text.match(/^(?: .*\n?)+|^.+/gm)?.map(block)}</div>;
}
