// esp-web-tools/dist/flash.js, which tools/build.ts puts under this name.
declare module "web-tools-flash" {
  export function flash(
    onEvent: (state: import("./flasher").FlashState) => void,
    port: SerialPort,
    manifestPath: string,
    manifest: import("./flasher").Manifest,
    eraseFirst: boolean,
  ): Promise<void>;
}
