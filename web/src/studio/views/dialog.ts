// Forms that are asked in a dialog, which stays open to say why an answer will not do.
import { find, reasonOf, say } from "../../base/dom";

export type Answers = (field: string) => string;

export function field(id: string, name: string): HTMLInputElement {
  const found = find(id, HTMLDialogElement).querySelector(`[name=${name}]`);
  if (!(found instanceof HTMLInputElement)) throw new Error(`#${id} lacks ${name}`);
  return found;
}

export function ask(id: string, accept: (answers: Answers) => Promise<void> | void): void {
  const dialog = find(id, HTMLDialogElement);
  const form = dialog.querySelector("form");
  const message = dialog.querySelector<HTMLElement>(".message");
  if (!form || !message) throw new Error(`#${id} is not a form`);
  say(message, "");
  form.onreset = (event) => {
    event.preventDefault();
    dialog.close();
  };
  form.onsubmit = async (event) => {
    event.preventDefault();
    const data = new FormData(form);
    form.inert = true; // a second press must not make a second one
    try {
      await accept((name) => (data.get(name) as string | null)?.trim() ?? "");
      dialog.close();
    } catch (error) {
      say(message, reasonOf(error), true);
    } finally {
      form.inert = false;
    }
  };
  dialog.showModal();
}
