import { existsSync } from "node:fs";
import { buildIfNeeded, installIfNeeded, run } from "./keep-current.js";
import { findChromium, findPostgresProgram } from "./programs.js";

function installPrograms() {
  const missing = [
    ...(findChromium() ? [] : ["chromium"]),
    ...(findPostgresProgram("initdb") ? [] : ["postgresql"]),
  ];
  if (missing.length === 0) return;

  const advice = `The tests need ${missing.join(" and ")}; on Debian, run: sudo apt-get install ${missing.join(" ")}`;
  if (process.getuid?.() !== 0 || !existsSync("/usr/bin/apt-get")) {
    console.error(advice);
    process.exit(1);
  }
  console.log(`Installing ${missing.join(" and ")}…`);
  process.env.DEBIAN_FRONTEND = "noninteractive";
  run("apt-get", ["update"], advice);
  run("apt-get", ["install", "--yes", "--no-install-recommends", ...missing], advice);
}

installIfNeeded();
installPrograms();
buildIfNeeded();
run(process.execPath, ["node_modules/vitest/vitest.mjs", "run", ...process.argv.slice(2)]);
