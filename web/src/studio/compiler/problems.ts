// Reads what the compiler and the linker printed.
import { isSource } from "../project/files";
import { KIT_FOLDER } from "./toolchain";

export interface Place {
  path: string;
  line: number;
  /** In bytes of UTF-8, from 1. */
  column: number;
}

export interface Problem {
  isError: boolean;
  message: string;
  place?: Place;
}

const AT_PLACE = /^(?:\.\/)?(.+?):(\d+):(\d+): (fatal error|error|warning|note): (.*)/;
const INCLUDED = /^In file included from (?:\.\/)?(.+?):(\d+):$/;
const PLACELESS = /^(?:[\w+-]+: )?(fatal error|error|warning): (.*)/;

const isOwn = (path: string) => !path.startsWith(KIT_FOLDER) && !path.startsWith("/");

/** Clang's words where they would puzzle a beginner. */
function plainly(message: string): string {
  return message
    .replace(
      /^symbol exported via --export not found: (\w+)/,
      "a game has no main(), but needs: const wee_game $1 = {.name = …, .update = update, .draw = draw};",
    )
    .replace(/; ISO C99 and later do not support implicit function declarations/, "")
    .replace(/^'art\/art\.h' file not found/, "$&: it is made once the game has a sprite or a map");
}

/** "ball/../a.h" as "a.h". */
function shortest(path: string): string {
  const shorter = path.replace(/(^|\/)(\.|[^/.][^/]*\/\.\.)\//, "$1");
  return shorter === path ? path : shortest(shorter);
}

export function readProblems(output: string): Problem[] {
  const problems: Problem[] = [];
  let includer: Place | undefined;
  for (const text of output.split("\n")) {
    const last = problems.at(-1);
    const [, by = "", at] = INCLUDED.exec(text) ?? [];
    const [, path = "", line, column, kind, message = ""] = AT_PLACE.exec(text) ?? [];
    const [, placelessKind, placeless = ""] = PLACELESS.exec(text) ?? [];
    const place = isOwn(path)
      ? { path: shortest(path), line: Number(line), column: Number(column) }
      : includer;
    if (by) {
      if (isOwn(by)) includer = { path: shortest(by), line: Number(at), column: 1 };
    } else if (kind === "note") {
      if (last && message.startsWith("did you mean")) last.message += `; ${message}`;
      else if (last && isOwn(path)) last.message += `\n${shortest(path)}:${line ?? ""}: ${message}`;
    } else if (kind) {
      problems.push({
        isError: kind !== "warning",
        message: plainly(message),
        ...(place && { place }),
      });
    } else if (placelessKind) {
      problems.push({ isError: placelessKind !== "warning", message: plainly(placeless) });
    } else if (last && text.startsWith(">>> ")) {
      last.message += `\n${text.slice(4)}`;
    }
  }
  // A header's fault is reported for each file that includes it.
  return [...new Map(problems.map((problem) => [JSON.stringify(problem), problem])).values()];
}

function firstUse(name: string, texts: ReadonlyMap<string, string>): Place | undefined {
  const use = new RegExp(`\\b${name}\\s*\\(`);
  for (const [path, text] of texts) {
    const lines = isSource(path) ? text.split("\n") : [];
    const line = lines.findIndex((each) => use.test(each));
    if (line >= 0) return { path, line: line + 1, column: (lines[line] ?? "").search(use) + 1 };
  }
  return undefined;
}

/** For a game that was linked, but cannot be a cart. */
export function explainRefusal(reason: string, texts: ReadonlyMap<string, string>): Problem {
  const [, missing] = /needs '(\w+)'/.exec(reason) ?? /uses (malloc)/.exec(reason) ?? [];
  const place = missing && firstUse(missing, texts);
  return { isError: true, message: reason, ...(place && { place }) };
}
