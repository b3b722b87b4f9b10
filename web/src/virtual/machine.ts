// One instance of the WebAssembly module. web/glue/exports.h describes each call.

type Call =
  | "allocate"
  | "reply_bytes"
  | "reply_size"
  | "checksum"
  | "game"
  | "panel"
  | "chip"
  | "button"
  | "wiring"
  | "wiring_settings"
  | "setting"
  | "entry"
  | "entry_levels"
  | "open_entry"
  | "icon"
  | "levels_open"
  | "level_count"
  | "level_title"
  | "level_picture"
  | "check_name"
  | "pack_cart"
  | "describe_cart"
  | "load_save"
  | "start"
  | "start_replay"
  | "run_us"
  | "run_ticks"
  | "is_over"
  | "check_replay"
  | "buttons"
  | "hold"
  | "point"
  | "lift"
  | "setup"
  | "stats"
  | "brightness"
  | "glass"
  | "take_sent"
  | "take_sound"
  | "recording"
  | "flash_writes"
  | "save_progress"
  | "raise_best"
  | "drop_old_wires"
  | "merge_save"
  | "line"
  | "console"
  | "take_printed"
  | "send_begin"
  | "send_next"
  | "send_receive"
  | "send_timeout"
  | "send_state";

type Exports = Record<`web_${Call}`, (...values: number[]) => number> & {
  memory: WebAssembly.Memory;
  _initialize: () => void;
};

/** Text arrives in C as a pointer. Bytes arrive as a pointer and a size, and null as two zeros. */
type Argument = number | string | Uint8Array | null;

const ENOSYS = 52;
// A maker's game may call printf, which then fails quietly, as there are no files.
export const noSystem = new Proxy({}, { get: () => () => ENOSYS });

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export class Machine {
  private readonly exports: Exports;

  constructor(module: WebAssembly.Module) {
    const instance = new WebAssembly.Instance(module, { wasi_snapshot_preview1: noSystem });
    this.exports = instance.exports as Exports;
    this.exports._initialize();
  }

  call(name: Call, ...values: Argument[]): number {
    return this.exports[`web_${name}`](...values.flatMap((value) => this.pass(value)));
  }

  /** For a call that can refuse. Throws its reason, or returns its answer. */
  attempt(name: Call, ...values: Argument[]): string {
    return decoder.decode(this.attemptBytes(name, ...values));
  }

  attemptBytes(name: Call, ...values: Argument[]): Uint8Array<ArrayBuffer> {
    if (!this.call(name, ...values)) throw new Error(decoder.decode(this.reply()));
    return this.reply().slice();
  }

  bytes(name: Call, ...values: Argument[]): Uint8Array<ArrayBuffer> {
    this.call(name, ...values);
    return this.reply().slice();
  }

  pixels(name: Call, ...values: Argument[]): Uint32Array {
    return new Uint32Array(this.bytes(name, ...values).buffer);
  }

  text(name: Call, ...values: Argument[]): string {
    return decoder.decode(this.bytes(name, ...values));
  }

  fields(name: Call, ...values: Argument[]): string[] {
    return this.text(name, ...values)
      .split("\0")
      .slice(0, -1);
  }

  rows(name: Call): string[][] {
    const rows = [];
    for (let row; (row = this.fields(name, rows.length)).length > 0;) rows.push(row);
    return rows;
  }

  setLine(text: string): void {
    const bytes = encoder.encode(text);
    this.write(this.call("line", bytes.length), bytes);
  }

  private pass(value: Argument): number[] {
    if (typeof value === "number") return [value];
    if (value === null) return [0, 0];
    const bytes = typeof value === "string" ? encoder.encode(value) : value;
    const address = this.call("allocate", bytes.length);
    this.write(address, bytes);
    return typeof value === "string" ? [address] : [address, bytes.length];
  }

  private write(address: number, bytes: Uint8Array): void {
    if (address === 0) throw new Error("out of memory");
    new Uint8Array(this.exports.memory.buffer).set(bytes, address);
  }

  private reply(): Uint8Array {
    const { memory, web_reply_bytes, web_reply_size } = this.exports;
    return new Uint8Array(memory.buffer, web_reply_bytes(), web_reply_size());
  }
}
