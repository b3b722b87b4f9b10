const modules = new Map<string, Promise<WebAssembly.Module>>();

async function compile(name: string): Promise<WebAssembly.Module> {
  try {
    return await WebAssembly.compile(await (await fetch(`studio/${name}.wasm`)).arrayBuffer());
  } catch (cause) {
    modules.delete(name);
    throw new Error("The art tools did not load. Check the connection, and try again.", { cause });
  }
}

/** Fetches it only once, unless that fails. */
export function fetchModule(name: "art" | "png"): Promise<WebAssembly.Module> {
  const module = modules.get(name) ?? compile(name);
  modules.set(name, module);
  return module;
}
