// serve FOLDER [PORT]: serves the page to this machine alone.
import * as esbuild from "esbuild";

import { reasonOf } from "../src/base/dom";

const HOST = "127.0.0.1";
const [servedir = "", wanted = ""] = process.argv.slice(2);

try {
  if (!/^\d*$/.test(wanted) || Number(wanted) > 65535) {
    throw new Error(`the port must be a number up to 65535, not '${wanted}'`);
  }
  // The server is a child process, which would hold the port for a while after this one had gone.
  process.once("SIGTERM", () => void esbuild.stop());
  const context = await esbuild.context({ logLevel: "silent" });
  const { port } = await context.serve({
    host: HOST,
    servedir,
    ...(wanted && { port: Number(wanted) }),
  });
  console.log(`Open http://${HOST}:${port}/ in a browser. Ctrl+C stops the server.`);
} catch (error) {
  console.error(`site: ${reasonOf(error)}`);
  process.exit(1);
}
