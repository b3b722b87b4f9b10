// The two ends that the console can have: a real serial port, and the virtual board's.
import type { Arcade } from "../virtual/arcade";
import { breathe } from "../base/breathe";

export interface Listener {
  onText(text: string): void;
  onLost(): void;
}

export interface Port {
  write(text: string): void;
  close(): Promise<void>;
}

export function whyNoSerial(): string {
  if (!isSecureContext)
    return "Serial ports can be used only from an HTTPS address or from localhost.";
  return "serial" in navigator
    ? ""
    : "This browser has no Web Serial, so it cannot reach a board. Use Chrome or Edge on a computer.";
}

export function choosePort(): Promise<SerialPort> {
  return navigator.serial.requestPort().catch(() => {
    throw new Error("No port was chosen. If the list was empty, try a cable that carries data.");
  });
}

export function virtualPort(arcade: Arcade, listener: Listener): Port {
  return {
    write(text) {
      arcade.endReplay();
      const answer = arcade.own.type(text.trim());
      void breathe().then(() => {
        listener.onText(answer);
      });
    },
    close: () => Promise.resolve(),
  };
}

export async function serialPort(port: SerialPort, listener: Listener): Promise<Port> {
  await port.open({ baudRate: 115200, bufferSize: 8192 }).catch(() => {
    throw new Error(
      "The port could not be opened. Close any serial monitor that has it; on Linux, join the dialout group.",
    );
  });
  const writer = port.writable?.getWriter();
  let reader: ReadableStreamDefaultReader<Uint8Array> | undefined;
  let closing = false;

  // A reset's noise can end one stream with a framing error. The port is gone only if none follows.
  const listen = async () => {
    const decoder = new TextDecoder();
    let ended = false;
    while (!ended && !closing && port.readable) {
      reader = port.readable.getReader();
      try {
        for (let piece; !(piece = await reader.read()).done;) {
          listener.onText(decoder.decode(piece.value, { stream: true }));
        }
        ended = true;
      } catch {
        continue;
      } finally {
        reader.releaseLock();
      }
    }
    if (!closing) listener.onLost();
  };
  const listening = listen();

  return {
    write(text) {
      writer?.write(new TextEncoder().encode(text)).catch(() => {
        listener.onLost();
      });
    },
    async close() {
      closing = true;
      // Each of these fails on a port that was unplugged, which is closed enough.
      await Promise.allSettled([reader?.cancel(), writer?.abort(), listening]);
      writer?.releaseLock();
      await Promise.allSettled([port.close()]);
    },
  };
}
