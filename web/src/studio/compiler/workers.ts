// The workers that run clang: one at first, and more when there are many files to compile.
import type { Kit } from "../kit";
import { isDownloaded } from "./download";
import type { Answer, Request, Result, Task } from "./messages";

/** Each takes a few hundred megabytes. */
const WORKERS_MAX = 3;

interface Waiting {
  task: Task;
  resolve: (result: Result) => void;
  reject: (error: Error) => void;
}

export class Workers {
  private readonly all = new Set<Worker>();
  private idle: Worker[] = [];
  private queue: Waiting[] = [];
  private readonly unanswered = new Set<Waiting>();
  private most = 1;

  constructor(
    private readonly compiler: Kit["compiler"],
    private readonly onDownloaded: (bytes: number) => void,
  ) {}

  /** Whether it can start with no download. */
  isAtHand(): Promise<boolean> {
    return isDownloaded(new URL(".", location.href), this.compiler);
  }

  run(task: Task): Promise<Result> {
    return new Promise((resolve, reject) => {
      const waiting = { task, resolve, reject };
      this.queue.push(waiting);
      this.unanswered.add(waiting);
      this.shareOut();
    });
  }

  /** Each unfinished task fails with this reason. */
  stop(reason: string): void {
    for (const worker of this.all) worker.terminate();
    for (const { reject } of this.unanswered) reject(new Error(reason));
    this.all.clear();
    this.unanswered.clear();
    [this.idle, this.queue, this.most] = [[], [], 1];
  }

  private shareOut(): void {
    for (let worker, next; (next = this.queue[0]) && (worker = this.idle.pop());) {
      this.queue.shift();
      void this.work(worker, next);
    }
    // Starting one takes about as long as compiling two files.
    const needed = Math.min(this.most, this.queue.length > 2 ? Infinity : this.queue.length && 1);
    while (this.all.size < needed) void this.addWorker();
  }

  private async work(worker: Worker, waiting: Waiting): Promise<void> {
    waiting.resolve(await this.ask(worker, waiting.task));
    this.unanswered.delete(waiting);
    this.rest(worker);
  }

  private async addWorker(): Promise<void> {
    const worker = new Worker("studio/worker.js", { type: "module" });
    this.all.add(worker);
    await this.ask(worker, { compiler: this.compiler });
    if (await this.isAtHand()) this.most = Math.min(WORKERS_MAX, navigator.hardwareConcurrency);
    this.rest(worker);
  }

  private rest(worker: Worker): void {
    if (this.all.has(worker)) this.idle.push(worker);
    this.shareOut();
  }

  /** If the worker fails, all are stopped, and this never settles. */
  private ask(worker: Worker, request: Request): Promise<Result> {
    return new Promise((resolve) => {
      worker.onerror = () => {
        this.stop("The compiler could not start. Check the connection, and try again.");
      };
      worker.onmessage = ({ data }: MessageEvent<Answer>) => {
        if ("downloaded" in data) this.onDownloaded(data.downloaded);
        else if ("failure" in data) this.stop(data.failure);
        else resolve(data);
      };
      worker.postMessage(request);
    });
  }
}
