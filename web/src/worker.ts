// Runs the library. The first message is its compiled module, and each later one is a request.

import type { FromWorker } from "./protocol";
import init, { call } from "./wasm/cubewright_wasm";

const MILLISECONDS_BETWEEN_REPORTS = 100;

const send = (message: FromWorker): void => postMessage(message);
let lastReport = 0;
let ready: Promise<unknown> = Promise.resolve();

Object.assign(globalThis, {
  reportProgress(nodes: number, share: number, lower: number, upper: number): void {
    if (performance.now() - lastReport > MILLISECONDS_BETWEEN_REPORTS) {
      lastReport = performance.now();
      send({ progress: { nodes, share, lower, upper } });
    }
  },
});

onmessage = ({ data }: MessageEvent<WebAssembly.Module | string>) => {
  if (typeof data !== "string") {
    ready = init({ module_or_path: data });
    return;
  }
  ready.then(() => send({ reply: call(data) })).catch((error: unknown) => send({ error: String(error) }));
};
