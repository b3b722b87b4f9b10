// Small helpers for the page. Text only ever goes in as text.

export function find<T extends HTMLElement>(id: string, kind: new () => T): T {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new Error(`the page lacks #${id}`);
  return element;
}

export function part(id: string): HTMLElement {
  return find(id, HTMLElement);
}

export function make<Name extends keyof HTMLElementTagNameMap>(
  name: Name,
  properties: Partial<HTMLElementTagNameMap[Name]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Name] {
  const element = Object.assign(document.createElement(name), properties);
  element.append(...children);
  return element;
}

/** Leaves an element alone if it already says that, so that a selection in it survives. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** Keeps the choice that was made, if it is still on offer. */
export function offer(select: HTMLSelectElement, choices: [value: string, label: string][]): void {
  const chosen = select.value;
  if ([...select.options].map(({ value, text }) => [value, text]).join() === choices.join()) return;
  select.replaceChildren(...choices.map(([value, label]) => new Option(label, value)));
  if (choices.some(([value]) => value === chosen)) select.value = chosen;
}

/** Fills a list only when `key` has changed, so that the focus in it survives. */
export function refill(list: HTMLElement, key: string, items: () => Node[]): void {
  if (list.dataset.key === key) return;
  list.dataset.key = key;
  list.replaceChildren(...items());
}

export function say(place: HTMLElement, message: string, isProblem = false): void {
  place.textContent = message;
  place.classList.toggle("problem", isProblem);
}

export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Runs a job, and shows in `place` the message that it returns, or why it failed. */
export function perform(place: HTMLElement, job: () => Promise<string> | string): void {
  say(place, "");
  (async () => job())().then(
    (message) => {
      say(place, message);
    },
    (error: unknown) => {
      say(place, reasonOf(error), true);
      place.scrollIntoView({ block: "nearest" });
    },
  );
}

export function plural(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}
