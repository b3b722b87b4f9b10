// Files that come in and go out.
import { make, reasonOf } from "./dom";

const MEGABYTE = 1 << 20;

/** Gives the bytes to `open`, and puts the file's name before any complaint. */
export async function openFile<T>(
  file: File,
  megabytesMax: number,
  open: (bytes: Uint8Array) => Promise<T>,
): Promise<T> {
  try {
    if (file.size === 0) throw new Error("the file is empty");
    if (file.size > megabytesMax * MEGABYTE) {
      throw new Error(`the file is too large; the limit is ${megabytesMax} MB`);
    }
    return await open(new Uint8Array(await file.arrayBuffer()));
  } catch (error) {
    throw new Error(`${file.name}: ${reasonOf(error)}`);
  }
}

export function download(name: string, content: BlobPart): void {
  const url = URL.createObjectURL(new Blob([content]));
  make("a", { href: url, download: name }).click();
  setTimeout(() => {
    URL.revokeObjectURL(url);
  }, 60_000);
}

export function onFileChosen(button: HTMLElement, take: (file: File) => void): void {
  button.addEventListener("click", () => {
    const input = make("input", { type: "file" });
    input.addEventListener("change", () => {
      if (input.files?.[0]) take(input.files[0]);
    });
    input.click();
  });
}

export function onFileDropped(take: (file: File) => void): void {
  const showTarget = (shown: boolean) => document.body.classList.toggle("dropping", shown);
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    showTarget(true);
  });
  addEventListener("dragleave", () => showTarget(false));
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    showTarget(false);
    if (!file) return;
    event.preventDefault();
    take(file);
  });
}
