// What the studio takes from weecade's own source. tools/studio.ts writes it.

/** A game to start from. Its files are in studio/ID.zip. */
export interface Start {
  id: string;
  title: string;
  group: "step" | "game";
  /** A name to suggest. */
  name: string;
}

export interface Kit {
  /** By their paths in weecade's folder. */
  files: Record<string, string>;
  starts: Start[];
  /** How many files it downloads, and their bytes. */
  compiler: { version: string; files: number; size: number };
}

export async function fetchPart(path: string): Promise<Response> {
  const response = await fetch(path).catch(() => undefined);
  if (!response?.ok) throw new Error(`${path} could not be fetched; check the connection`);
  return response;
}

export async function fetchKit(): Promise<Kit> {
  return (await (await fetchPart("studio/kit.json")).json()) as Kit;
}
