// The large half of the library, fetched on need. Each search has a worker to itself, so none waits for or ends another.

import { signal } from "@preact/signals";
import address from "../wasm/solver/cubewright_wasm_bg.wasm?url";
import { type Arguments, encode, type FromWorker, type Language, type Progress, type Replies, type ToWorker } from "./calls";
import type { SolverRequest } from "./messages";
// Inlined, so that starting a worker needs no network.
import SolverWorker from "./worker?worker&inline";

const MOST_IDLE_WORKERS = 2;

let loading: Promise<WebAssembly.Module> | undefined;
const idle: Worker[] = [];

/** A failed download is tried again by the next call. */
export function loadSolver(): Promise<WebAssembly.Module> {
  loading ??= fetch(address)
    .then(async (response) => WebAssembly.compile(await response.arrayBuffer()))
    .catch((error: unknown) => {
      loading = undefined;
      throw error;
    });
  return loading;
}

function takeWorker(module: WebAssembly.Module): Worker {
  const waiting = idle.pop();
  if (waiting) return waiting;
  const worker = new SolverWorker();
  worker.postMessage(module);
  return worker;
}

export interface Run<Result> {
  status: "running" | "done" | "stopped" | "refused" | "crashed" | "offline";
  seconds: number;
  progress?: Progress;
  /** Each dataset's answer so far. */
  answers: string[];
  result?: Result;
  error?: string;
}

/** One kind of search, and its latest run. */
export class Task<Name extends SolverRequest["call"]> {
  readonly run = signal<Run<Replies[Name]> | null>(null);
  private abort: (() => void) | undefined;

  constructor(private readonly call: Name) {}

  get result(): Replies[Name] | undefined {
    return this.run.value?.result;
  }

  get isRunning(): boolean {
    return this.run.value?.status === "running";
  }

  /** Resolves to `undefined` if it does not finish. */
  start(request: Arguments<Name>, language: Language): Promise<Replies[Name] | undefined> {
    this.stop();
    const started = performance.now();
    let run: Run<Replies[Name]> = { status: "running", seconds: 0, answers: [] };
    this.run.value = run;
    return new Promise((resolve) => {
      let worker: Worker | undefined;
      const update = (change: Partial<typeof run>): void => {
        if (run.status !== "running") return;
        this.run.value = run = { ...run, ...change, seconds: (performance.now() - started) / 1000 };
        if (run.status === "running") return;
        if (worker && run.status === "done" && idle.length < MOST_IDLE_WORKERS) idle.push(worker);
        else worker?.terminate();
        resolve(run.result);
      };
      const listen = ({ data }: MessageEvent<FromWorker>): void => {
        if ("progress" in data) update(data);
        else if ("answers" in data) update({ answers: run.answers.concat(data.answers) });
        else if ("reply" in data) update({ status: "done", result: JSON.parse(data.reply) as Replies[Name] });
        else update("error" in data ? { status: "refused", error: data.error } : { status: "crashed" });
      };
      const begin = (module: WebAssembly.Module): void => {
        if (run.status !== "running") return;
        worker = takeWorker(module);
        worker.onmessage = listen;
        worker.postMessage({ request: encode(this.call, request), language } satisfies ToWorker);
      };
      this.abort = () => update({ status: "stopped" });
      loadSolver().then(begin, () => update({ status: "offline" }));
    });
  }

  /** As `start`, but a finished run's result is used again. */
  async finish(request: Arguments<Name>, language: Language): Promise<Replies[Name] | undefined> {
    const run = this.run.peek();
    return run?.status === "done" ? run.result : this.start(request, language);
  }

  stop(): void {
    this.abort?.();
  }

  clear(): void {
    this.stop();
    this.run.value = null;
  }
}
