import { element, fill } from "./dom";
import { Engine } from "./engine";
import { Page } from "./page";
import wasmAddress from "./wasm/cubewright_wasm_bg.wasm?url";

async function start(root: HTMLElement): Promise<void> {
  // Not compiled as a stream, since that fails on hosts that send the wrong content type.
  const module = await WebAssembly.compile(await (await fetch(wasmAddress)).arrayBuffer());
  // Reading has a worker of its own, so that editing goes on during a search.
  const [reader, searcher] = [new Engine(module), new Engine(module)];
  const page = new Page(root, reader, searcher, await reader.call("geometry", {}));
  addEventListener("hashchange", () => page.openLink());
  page.openLink();
}

const root = document.getElementById("app") ?? document.body;
start(root).catch((error: unknown) => {
  fill(root, element("p", { className: "card", role: "alert" }, `The playground could not start: ${String(error)}`));
});
