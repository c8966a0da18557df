import { buildIfNeeded, installIfNeeded } from "./keep-current.js";

installIfNeeded();
buildIfNeeded();

// In this process, so that a signal sent to it reaches the server.
process.argv.splice(2, 0, "start");
await import(new URL("../dist/server/main.js", import.meta.url).href);
