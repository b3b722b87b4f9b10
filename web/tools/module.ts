import { readFile } from "node:fs/promises";

export async function compileModule(path: string): Promise<WebAssembly.Module> {
  return WebAssembly.compile(new Uint8Array(await readFile(path)));
}
