// The page's side of the compiler's worker.
import type { Kit } from "../kit";
import { isDownloaded } from "./download";
import type { Answer, Job, Outcome, Progress } from "./messages";

export class Compiler {
  private worker: Worker | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private abandon: ((error: Error) => void) | undefined;
  private whyStopped = "";

  constructor(
    private readonly kit: Kit,
    private readonly onProgress: (progress: Progress) => void,
  ) {}

  /** Starts it ahead of the first Run, unless that would take a download. */
  async warmUp(): Promise<void> {
    if (!(await isDownloaded(new URL(".", location.href), this.kit.compiler))) return;
    await Promise.allSettled([this.build(new Map(), "")]);
  }

  build(texts: Map<string, string>, symbol: string): Promise<Outcome> {
    const worker = (this.worker ??= new Worker("studio/worker.js", { type: "module" }));
    const result = this.queue.then(() => this.ask(worker, { kit: this.kit, texts, symbol }));
    this.queue = Promise.allSettled([result]);
    return result;
  }

  /** Each job that has been given fails with this reason, and the next one has a new worker. */
  stop(reason: string): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.whyStopped = reason;
    this.abandon?.(new Error(reason));
  }

  private ask(worker: Worker, job: Job): Promise<Outcome> {
    return new Promise((resolve, reject) => {
      if (worker !== this.worker) throw new Error(this.whyStopped);
      this.abandon = reject;
      worker.onerror = () => {
        this.stop("The compiler could not start. Check the connection, and try again.");
      };
      worker.onmessage = ({ data }: MessageEvent<Answer>) => {
        if ("progress" in data) this.onProgress(data.progress);
        else if ("outcome" in data) resolve(data.outcome);
        else this.stop(data.failure);
      };
      worker.postMessage(job);
    });
  }
}
