// What the page and the compiler's workers say to each other.
import type { Kit } from "../kit";

/** One run of clang. */
export interface Task {
  command: "clang" | "clang++";
  options: string[];
  files: Map<string, string | Uint8Array>;
  /** The files that it is to make. */
  wanted: string[];
}

export interface Result {
  /** All that it printed. */
  output: string;
  /** In the order wanted, or none if it failed. */
  made: Uint8Array[];
}

/** A worker is first told which compiler to load, and answers that with an empty result. */
export type Request = { compiler: Kit["compiler"] } | Task;

export type Answer = { downloaded: number } | { failure: string } | Result;
