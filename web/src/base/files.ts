// Files that come in and go out.
import { make } from "./dom";

export function download(name: string, content: BlobPart): void {
  const url = URL.createObjectURL(new Blob([content]));
  make("a", { href: url, download: name }).click();
  setTimeout(() => {
    URL.revokeObjectURL(url);
  }, 60_000);
}

/** Sends "filedialog" to the window as the dialog opens. */
export function onFilesChosen(
  button: Element,
  take: (files: File[]) => void,
  kind: Partial<HTMLInputElement> = {},
): void {
  button.addEventListener("click", () => {
    const input = make("input", { type: "file", multiple: true, ...kind });
    input.addEventListener("change", () => {
      take([...(input.files ?? [])]);
    });
    dispatchEvent(new Event("filedialog"));
    input.click();
  });
}

export function onFilesDropped(take: (files: File[]) => void): void {
  const showTarget = (shown: boolean) => document.body.classList.toggle("dropping", shown);
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    showTarget(true);
  });
  addEventListener("dragleave", () => showTarget(false));
  addEventListener("drop", () => showTarget(false), { capture: true }); // whoever takes it
  addEventListener("drop", (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    take(files);
  });
}
