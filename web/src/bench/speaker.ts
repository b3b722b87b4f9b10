// Plays the virtual buzzer's samples, a frame's worth at a time and back to back.

const RATE = 48_000;
const LEAD_S = 0.04;
const LAG_MAX_S = 0.2;

export class Speaker {
  muted = false;

  private context: AudioContext | undefined;
  private next = 0; // the sample at which the next piece starts

  constructor() {
    // Browsers allow sound only after a gesture.
    const wake = () => void (this.context ??= new AudioContext({ sampleRate: RATE })).resume();
    for (const gesture of ["keydown", "pointerup"]) addEventListener(gesture, wake, true);
  }

  play(samples: Int16Array): void {
    const { context } = this;
    if (context?.state !== "running" || this.muted) return;
    const ahead = this.next / RATE - context.currentTime;
    if (ahead < 0 || ahead > LAG_MAX_S)
      this.next = Math.round((context.currentTime + LEAD_S) * RATE);
    if (samples.some((sample) => sample !== 0)) {
      const buffer = context.createBuffer(1, samples.length, RATE);
      buffer.copyToChannel(
        Float32Array.from(samples, (sample) => sample / 32768),
        0,
      );
      const source = new AudioBufferSourceNode(context, { buffer });
      source.connect(context.destination);
      source.start(this.next / RATE);
    }
    this.next += samples.length;
  }
}
