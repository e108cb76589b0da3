// Elements are only ever built from text nodes, so that labels stay text.

import type { Paint } from "./protocol";

export type Child = Node | string | false | null;

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  fill(made, ...children);
  return made;
}

/** Replaces an element's children. The focus stays on the control with the same id. */
export function fill(parent: HTMLElement, ...children: Child[]): void {
  const focused = parent.contains(document.activeElement) ? document.activeElement?.id : undefined;
  if (children.length > 0 || parent.hasChildNodes()) {
    parent.replaceChildren(...children.filter((child) => child !== false && child !== null));
  }
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

export function row(...children: Child[]): HTMLElement {
  return element("div", { className: "row" }, ...children);
}

export function button(id: string, text: string, onclick: () => void, more: Partial<HTMLButtonElement> = {}): HTMLButtonElement {
  return element("button", { id, type: "button", onclick, ...more }, text);
}

export function labelled(text: string, control: HTMLElement): HTMLLabelElement {
  const isBox = control instanceof HTMLInputElement && control.type === "checkbox";
  return isBox ? element("label", {}, control, text) : element("label", { className: "field" }, element("span", {}, text), control);
}

export function select(id: string, options: [value: string, text: string][], chosen?: string): HTMLSelectElement {
  return element("select", { id }, ...options.map(([value, text]) => element("option", { value, selected: value === chosen }, text)));
}

/** Gives a face its colour and its label, and a mark that needs no colour if it clashes. */
export function painted<Face extends HTMLElement>(face: Face, { label, fill, ink, clash }: Paint): Face {
  face.classList.add("paint");
  face.classList.toggle("clash", clash === true);
  face.style.cssText += `;background-color:${fill};color:${ink};--letters:${Math.min(Math.max([...label].length, 3), 9)}`;
  face.textContent = face.title = label;
  return face;
}
