// A stand-in for an ESP32's ROM loader and the stub that it is sent, written from Espressif's
// description of the serial protocol. It runs in the page, so that its answers are never late.

export interface Rom {
  flash: Uint8Array;
  /** It ignores the reset lines, as on a board that needs BOOT held. */
  isDeaf: boolean;
  /** It refuses the data for this offset. */
  failsAt: number;
  isListening: boolean;
  setSignals(signals: SerialOutputSignals): void;
  hear(bytes: Uint8Array, answer: (bytes: Uint8Array) => void): Promise<void>;
}

declare global {
  var rom: Rom;
}

export function installRom(): void {
  const Op = {
    memEnd: 0x06,
    memData: 0x07,
    sync: 0x08,
    readReg: 0x0a,
    deflBegin: 0x10,
    deflData: 0x11,
    eraseFlash: 0xd0,
  };
  const [END, ESCAPE, ESCAPED_END, ESCAPED_ESCAPE] = [0xc0, 0xdb, 0xdc, 0xdd];
  const [MAGIC_REGISTER, ESP32_MAGIC, SYNC_VALUE] = [0x40001000, 0x00f01d83, 0x20120707];
  const SECTOR = 0x1000;

  const lines = { dataTerminalReady: false, requestToSend: false };
  let isStub = false;
  let packet: number[] = [];
  let escaped = false;
  let write = { offset: 0, blocks: 0, pieces: [] as Uint8Array<ArrayBuffer>[] };

  const frame = (bytes: number[]) =>
    Uint8Array.from([
      END,
      ...bytes.flatMap((byte) =>
        byte === END ? [ESCAPE, ESCAPED_END] : byte === ESCAPE ? [ESCAPE, ESCAPED_ESCAPE] : [byte],
      ),
      END,
    ]);

  async function finishWrite(): Promise<void> {
    const stream = new Blob(write.pieces).stream().pipeThrough(new DecompressionStream("deflate"));
    rom.flash.set(new Uint8Array(await new Response(stream).arrayBuffer()), write.offset);
  }

  async function obey(
    request: Uint8Array<ArrayBuffer>,
    answer: (bytes: Uint8Array) => void,
  ): Promise<void> {
    const op = request[1] ?? 0;
    const word = (index: number) => new DataView(request.buffer).getUint32(8 + 4 * index, true);
    const reply = (value = 0, hasFailed = false) => {
      const status = [Number(hasFailed), hasFailed ? 0x07 : 0, ...(isStub ? [] : [0, 0])];
      answer(
        frame([
          1,
          op,
          status.length,
          0,
          ...new Uint8Array(Uint32Array.of(value).buffer),
          ...status,
        ]),
      );
    };
    const payload = request.slice(24);
    const isSpoilt = payload.reduce((sum, byte) => sum ^ byte, 0xef) !== request[4];
    if (op === Op.sync) {
      for (let i = 0; i < 8; i++) reply(SYNC_VALUE);
    } else if (op === Op.readReg) {
      reply(word(0) === MAGIC_REGISTER ? ESP32_MAGIC : 0);
    } else if (op === Op.memEnd) {
      reply();
      isStub = true;
      answer(frame([...new TextEncoder().encode("OHAI")]));
    } else if (op === Op.deflBegin) {
      write = { offset: word(3), blocks: word(1), pieces: [] };
      rom.flash.fill(0xff, write.offset, write.offset + Math.ceil(word(0) / SECTOR) * SECTOR);
      reply();
    } else if (op === Op.deflData) {
      const isRefused = isSpoilt || write.offset === rom.failsAt || word(1) !== write.pieces.length;
      if (!isRefused && write.pieces.push(payload) === write.blocks) await finishWrite();
      reply(0, isRefused);
    } else {
      if (op === Op.eraseFlash) rom.flash.fill(0xff);
      reply(0, op === Op.memData && isSpoilt);
    }
  }

  window.rom = {
    flash: new Uint8Array(2 << 20).fill(0x5a),
    isDeaf: false,
    failsAt: -1,
    isListening: false,
    // RTS holds the chip in reset, and DTR holds GPIO 0 low.
    setSignals(signals) {
      const wasInReset = lines.requestToSend;
      Object.assign(lines, signals);
      if (!wasInReset || lines.requestToSend) return;
      rom.isListening = lines.dataTerminalReady && !rom.isDeaf;
      isStub = false;
    },
    async hear(bytes, answer) {
      for (const byte of bytes) {
        if (byte === END) {
          if (packet.length >= 8) await obey(Uint8Array.from(packet), answer);
          packet = [];
        } else if (escaped) {
          packet.push(byte === ESCAPED_END ? END : ESCAPE);
        } else if (byte !== ESCAPE) {
          packet.push(byte);
        }
        escaped = byte === ESCAPE;
      }
    },
  };
}
