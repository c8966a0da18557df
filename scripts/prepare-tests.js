// Installs and builds whatever the tests need and the machine lacks.
import { existsSync } from "node:fs";
import { buildIfNeeded, installIfNeeded, run } from "./keep-current.js";
import { findChromium, findPostgresProgram, findProgram, HEADLESS_SHELL } from "./programs.js";

function installPrograms() {
  const mayInstall = process.getuid?.() === 0 && existsSync("/usr/bin/apt-get");
  const browser = findChromium();
  const isSlower = !process.env.CHROMIUM_PATH && !browser?.endsWith(HEADLESS_SHELL);
  const missing = [
    ...(!browser || (mayInstall && isSlower) ? [HEADLESS_SHELL] : []),
    ...(findPostgresProgram("initdb") ? [] : ["postgresql"]),
    ...["nginx", "openssl"].filter((name) => !findProgram(name)),
    ...(findProgram("ps") ? [] : ["procps"]),
    ...(findProgram("systemd-analyze") ? [] : ["systemd"]),
    ...(findProgram("promtool") ? [] : ["prometheus"]),
  ];
  if (missing.length === 0) return;

  const advice = `The tests need ${missing.join(" and ")}; on Debian, run: sudo apt-get install ${missing.join(" ")}`;
  if (!mayInstall) {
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
