// Runs the compiler away from the page, which stays free to play and edit. It is studio/worker.js.
import { reasonOf } from "../../base/dom";
import type { Kit } from "../kit";
import { compilerFetcher } from "./download";
import type { Answer, Job, Progress } from "./messages";
import { Toolchain } from "./toolchain";

const answer = (message: Answer) => {
  postMessage(message);
};
const tell = (progress: Progress) => {
  answer({ progress });
};
const megabytes = (bytes: number) => Math.round(bytes / 1e6);

async function load({ compiler }: Kit): Promise<Toolchain> {
  tell({ doing: "Starting the compiler", share: 0 });
  const fetcher = await compilerFetcher(new URL("..", location.href), compiler, (bytes) => {
    const doing = `Fetching the compiler, this once: ${megabytes(bytes)} of ${megabytes(compiler.size)} MB`;
    tell({ doing, share: bytes / compiler.size });
  });
  // The package has no option for this: it takes the global one as it loads.
  globalThis.fetch = (url) => fetcher(url instanceof Request ? url.url : url.toString());
  const clang = await import("@yowasp/clang");
  try {
    await clang.runLLVM(undefined, {}, { fetchProgress: () => undefined });
  } catch (error) {
    const reason = reasonOf(error);
    throw new Error(
      `The compiler could not be fetched (${reason}). Check the connection, and try again.`,
    );
  }
  return new Toolchain(clang);
}

let toolchain: Promise<Toolchain> | undefined;

async function work(job: Job): Promise<void> {
  try {
    answer({ outcome: await (await (toolchain ??= load(job.kit))).build(job, tell) });
  } catch (error) {
    answer({ failure: reasonOf(error) });
  }
}

addEventListener("message", ({ data }: MessageEvent<Job>) => void work(data));
