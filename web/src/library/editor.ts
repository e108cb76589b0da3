// The small half of the library. Its calls return at once, so it runs on the page's own thread.

import init, * as library from "../wasm/editor/cubewright_wasm";
import address from "../wasm/editor/cubewright_wasm_bg.wasm?url";
import { type Arguments, encode, type Language, type Replies } from "./calls";
import type { EditorRequest } from "./messages";

await init({ module_or_path: await (await fetch(address)).arrayBuffer() });

export function ask<Name extends EditorRequest["call"]>(call: Name, request: Arguments<Name>, language: Language = "en"): Replies[Name] {
  return JSON.parse(library.ask(encode(call, request), language)) as Replies[Name];
}

/** As `ask`, but `null` if the library refuses. */
export function tryAsk<Name extends EditorRequest["call"]>(call: Name, request: Arguments<Name>, language?: Language): Replies[Name] | null {
  try {
    return ask(call, request, language);
  } catch (error) {
    if (typeof error === "string") return null;
    throw error;
  }
}

export const geometry = ask("geometry", {});
