// Usage: node page.mjs MODULE NAME PANEL
// Prints the milliseconds of processor time that the module takes for a second of play, when it is
// run and its picture is read 60 times a second, as on the page.
import { readFileSync } from "node:fs";

const [path, ...names] = process.argv.slice(2);
const compiled = new WebAssembly.Module(readFileSync(path));
const imports = {};
for (const { module, name } of WebAssembly.Module.imports(compiled)) {
  (imports[module] ??= {})[name] = () => 0;
}
const page = new WebAssembly.Instance(compiled, imports).exports;
page._initialize();

function text(value) {
  const address = page.web_allocate(value.length + 1);
  new Uint8Array(page.memory.buffer).set(Buffer.from(`${value}\0`), address);
  return address;
}

function second() {
  const before = process.cpuUsage();
  for (let frame = 0; frame < 60; frame++) {
    page.web_run_us(16667);
    page.web_glass();
  }
  return process.cpuUsage(before).user / 1000;
}

if (!page.bench_start(...names.map(text))) {
  throw new Error(`${names.join(" on ")} does not start`);
}
const seconds = Array.from({ length: 7 }, second).slice(2);
console.log(seconds.sort((a, b) => a - b)[2]);
