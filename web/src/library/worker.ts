// Runs searches. The first message is the compiled module, and each later one is a request.

import init, { search } from "../wasm/solver/cubewright_wasm";
import type { FromWorker, Progress, ToWorker } from "./calls";

const MILLISECONDS_BETWEEN_REPORTS = 100;

const send = (message: FromWorker): void => postMessage(message);
const answers: string[] = [];
let lastReport = 0;
let ready: Promise<unknown> = Promise.resolve();

function sendAnswers(): void {
  if (answers.length > 0) send({ answers: answers.splice(0) });
}

function report(progress?: Progress): void {
  if (performance.now() - lastReport < MILLISECONDS_BETWEEN_REPORTS) return;
  lastReport = performance.now();
  sendAnswers();
  if (progress) send({ progress });
}

Object.assign(globalThis, {
  reportProgress: (nodes: number, share: number, lower: number, upper: number) => report({ nodes, share, lower, upper }),
  reportAnswer(answer: string): void {
    answers.push(answer);
    report();
  },
});

onmessage = ({ data }: MessageEvent<ToWorker>) => {
  if (!("request" in data)) {
    ready = init({ module_or_path: data });
    return;
  }
  const answer = (): void => {
    const reply = search(data.request, data.language);
    sendAnswers();
    send({ reply });
  };
  ready.then(answer).catch((error: unknown) => send(typeof error === "string" ? { error } : { crash: String(error) }));
};
