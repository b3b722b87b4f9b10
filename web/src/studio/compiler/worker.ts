// Runs clang away from the page, which stays free to play and edit. It is studio/worker.js.
import type { Tree } from "@yowasp/clang";

import { reasonOf } from "../../base/dom";
import type { Kit } from "../kit";
import { baseName } from "../project/files";
import { compilerFetcher } from "./download";
import type { Answer, Request, Result, Task } from "./messages";

const answer = (message: Answer) => {
  postMessage(message);
};

async function load(compiler: Kit["compiler"]): Promise<Result> {
  const fetcher = await compilerFetcher(new URL("..", location.href), compiler, (downloaded) => {
    answer({ downloaded });
  });
  // The package has no option for this: it takes the global one as it loads.
  globalThis.fetch = (url) => fetcher((url as URL).href);
  const { runLLVM } = await import("@yowasp/clang");
  try {
    await runLLVM(undefined, {}, { fetchProgress: () => undefined });
  } catch (error) {
    const advice = "Check the connection and try again, or reload the page.";
    throw new Error(`The compiler could not be fetched (${reasonOf(error)}). ${advice}`);
  }
  return { output: "", made: [] };
}

function treeOf(files: Task["files"]): Tree {
  const newFolder = () => Object.create(null) as Tree;
  const root = newFolder();
  for (const [path, content] of files) {
    const folders = path.split("/").slice(0, -1);
    const folder = folders.reduce((tree, name) => (tree[name] ??= newFolder()) as Tree, root);
    folder[baseName(path)] = content;
  }
  return root;
}

async function run({ command, options, files, wanted }: Task): Promise<Result> {
  const { commands, Exit } = await import("@yowasp/clang");
  const decoder = new TextDecoder();
  let output = "";
  const print = (bytes: Uint8Array | null) => {
    if (bytes) output += decoder.decode(bytes, { stream: true });
  };
  try {
    const settings = { stdout: print, stderr: print, decodeASCII: false };
    const tree = await commands[command](options, treeOf(files), settings);
    return { output, made: wanted.map((name) => tree?.[name] as Uint8Array) };
  } catch (error) {
    if (error instanceof Exit) return { output, made: [] };
    throw new Error(`The compiler broke down on this game (${reasonOf(error)}).`);
  }
}

addEventListener("message", ({ data }: MessageEvent<Request>) => {
  ("compiler" in data ? load(data.compiler) : run(data)).then(answer, (error: unknown) => {
    answer({ failure: reasonOf(error) });
  });
});
