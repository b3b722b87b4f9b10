// What the page and the compiler's worker say to each other.
import type { Kit } from "../kit";

export interface Job {
  kit: Kit;
  /** The game's code, by path. Without any, the compiler only gets ready. */
  texts: Map<string, string>;
  /** The C name of its wee_game. */
  symbol: string;
}

export interface Outcome {
  /** All that the compiler and the linker printed. */
  output: string;
  linked?: Uint8Array;
}

/** A share of the work that is done, from 0 to 1. */
export interface Progress {
  doing: string;
  share: number;
}

export type Answer = { progress: Progress } | { outcome: Outcome } | { failure: string };

/** Where the compiler sees weecade's own files. No game's file can start with a dot. */
export const KIT_FOLDER = ".weecade";
