const SLICE_MS = 25;

let lastBreath = 0;

/** For each round of a long job: lets the page draw, but only once it has been held up a while. */
export async function breathe(): Promise<void> {
  if (performance.now() - lastBreath < SLICE_MS) return;
  await new Promise((resolve) => setTimeout(resolve));
  lastBreath = performance.now();
}
