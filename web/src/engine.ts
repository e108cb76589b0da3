import { type Calls, encode, type FromWorker, type Progress } from "./protocol";
// Inlined, so that starting a worker again after Stop needs no network.
import LibraryWorker from "./worker?worker&inline";

export class Stopped extends Error {}

interface Waiting {
  resolve: (reply: string) => void;
  reject: (error: Error) => void;
}

/** The library in a worker. It answers calls in order. */
export class Engine {
  onProgress: (progress: Progress) => void = () => undefined;
  private worker: Worker;
  private waiting: Waiting[] = [];

  constructor(private readonly module: WebAssembly.Module) {
    this.worker = this.start();
  }

  private start(): Worker {
    const worker = new LibraryWorker();
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if ("progress" in data) this.onProgress(data.progress);
      else if ("reply" in data) this.waiting.shift()?.resolve(data.reply);
      else this.waiting.shift()?.reject(new Error(data.error));
    };
    worker.postMessage(this.module);
    return worker;
  }

  async call<Name extends keyof Calls>(name: Name, request: Calls[Name][0]): Promise<Calls[Name][1]> {
    const reply = await new Promise<string>((resolve, reject) => {
      this.waiting.push({ resolve, reject });
      this.worker.postMessage(encode({ call: name, ...request }));
    });
    return JSON.parse(reply) as Calls[Name][1];
  }

  /** Ends the calls under way, which then fail with `Stopped`. */
  stop(): void {
    if (this.waiting.length === 0) return;
    this.worker.onmessage = null;
    this.worker.terminate();
    this.worker = this.start();
    for (const { reject } of this.waiting.splice(0)) reject(new Stopped());
  }
}
