import { existsSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";

const DEBIAN_POSTGRES = "/usr/lib/postgresql";
// The headless shell opens a page with a tenth of the whole browser's work.
export const HEADLESS_SHELL = "chromium-headless-shell";
const CHROMIUM_NAMES = [HEADLESS_SHELL, "chromium", "chromium-browser", "google-chrome"];

function pathFolders() {
  return (process.env.PATH ?? "").split(delimiter);
}

/**
 * Debian keeps the PostgreSQL server's programs off the PATH.
 * @param {string} name
 */
export function findPostgresProgram(name) {
  const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES) : [];
  versions.sort((first, second) => Number(second) - Number(first));
  const debian = versions.map((version) => join(DEBIAN_POSTGRES, version, "bin"));
  return [...pathFolders(), ...debian].map((folder) => join(folder, name)).find(existsSync);
}

/** @param {string} name */
export function findProgram(name) {
  // Debian keeps nginx off an ordinary user's PATH.
  return [...pathFolders(), "/usr/sbin"].map((folder) => join(folder, name)).find(existsSync);
}

export function findChromium() {
  const paths = CHROMIUM_NAMES.flatMap((name) => pathFolders().map((folder) => join(folder, name)));
  return process.env.CHROMIUM_PATH ?? paths.find(existsSync);
}
