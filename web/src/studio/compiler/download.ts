// Fetches the compiler's files, which the site has deflated, and keeps them in the browser.
import type { Kit } from "../kit";

const CACHE = "weecade-compiler";
const network = fetch.bind(globalThis);

/** A browser that cannot keep them fetches them on each visit. */
async function withCache<T>(use: (cache: Cache) => Promise<T>): Promise<T | undefined> {
  try {
    return await use(await caches.open(CACHE));
  } catch {
    return undefined;
  }
}

/** `site` is the page's own folder. */
function folderOf(site: URL, { version }: Kit["compiler"]): string {
  return new URL(`compiler/${version}/`, site).href;
}

export async function isDownloaded(site: URL, compiler: Kit["compiler"]): Promise<boolean> {
  const kept = (await withCache((cache) => cache.keys())) ?? [];
  return (
    kept.filter(({ url }) => url.startsWith(folderOf(site, compiler))).length === compiler.files
  );
}

async function download(url: string, onBytes: (count: number) => void): Promise<Blob> {
  const { ok, status, body } = await network(url);
  if (!ok || !body) throw new Error(`the server answered ${status}`);
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(piece, next) {
      onBytes(piece.length);
      next.enqueue(piece);
    },
  });
  return new Response(body.pipeThrough(counter)).blob();
}

/** Gives a stand-in for `fetch`, which goes by the file's name alone. */
export async function compilerFetcher(
  site: URL,
  compiler: Kit["compiler"],
  onDownloaded: (bytes: number) => void,
): Promise<(asked: string) => Promise<Response>> {
  const folder = folderOf(site, compiler);
  await withCache(async (cache) => {
    const isOlder = (url: string) =>
      url.startsWith(`${site.href}compiler/`) && !url.startsWith(folder);
    for (const request of await cache.keys()) if (isOlder(request.url)) await cache.delete(request);
  });
  let downloaded = 0;
  return async (asked) => {
    const url = `${folder}${asked.slice(asked.lastIndexOf("/") + 1)}.zz`;
    const kept = await withCache(async (cache) => (await cache.match(url))?.blob());
    downloaded += kept?.size ?? 0;
    const packed =
      kept ??
      (await download(url, (count) => {
        onDownloaded((downloaded += count));
      }));
    // Unpacking tests its checksum, so nothing damaged stays in the cache.
    const unpacked = await new Response(
      packed.stream().pipeThrough(new DecompressionStream("deflate")),
    )
      .arrayBuffer()
      .catch(async () => {
        await withCache((cache) => cache.delete(url));
        throw new Error("a file arrived damaged");
      });
    if (!kept) await withCache((cache) => cache.put(url, new Response(packed)));
    return new Response(unpacked, { headers: { "content-type": "application/wasm" } });
  };
}
