// Plain JavaScript with no dependencies, because it runs before anything is installed.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, lstatSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const INSTALL_STAMP = join(root, "node_modules/.evenhand-installed");
const BUILD_STAMP = join(root, "dist/.evenhand-built");
const SOURCES = ["src", "scripts", "package.json", "package-lock.json"];

/**
 * Runs a program in the project's folder, and ends this process if it fails.
 * @param {string} program
 * @param {string[]} parameters
 * @param {string} [advice] What to say on failure. With it, output shows only on failure.
 */
export function run(program, parameters, advice) {
  const { status, stdout, stderr } = spawnSync(program, parameters, {
    cwd: root,
    stdio: advice ? "pipe" : "inherit",
    encoding: "utf8",
    maxBuffer: 64 * 1024 * 1024,
    shell: program === "npm" && process.platform === "win32",
  });
  if (status === 0) return;
  if (advice) console.error([stdout, stderr, advice].filter(Boolean).join("\n"));
  process.exit(status ?? 1);
}

/** A published package has no sources, and a production install has no build tools. */
export function canBuild() {
  return ["src", "node_modules/vite"].every((path) => existsSync(join(root, path)));
}

export function installIfNeeded() {
  const packages = lstatSync(join(root, "node_modules"), { throwIfNoEntry: false });
  // Linked packages belong to another checkout.
  if (packages?.isSymbolicLink()) return;
  const wanted = fingerprintOf(["package-lock.json"]);
  if (canBuild() && readStamp(INSTALL_STAMP) === wanted) return;

  console.log("Installing packages…");
  const flags = ["--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"];
  run("npm", ["ci", ...flags], "The packages could not be installed; check the network.");
  recordInstall();
}

export function recordInstall() {
  if (lstatSync(join(root, "node_modules")).isSymbolicLink()) return;
  writeFileSync(INSTALL_STAMP, fingerprintOf(["package-lock.json"]));
}

export function buildIfNeeded() {
  const wanted = fingerprintOf(SOURCES);
  if (readStamp(BUILD_STAMP) === wanted && existsSync(join(root, "dist/server/main.js"))) return;

  console.log("Building…");
  run(process.execPath, ["--import", "tsx", "scripts/build.ts"], "The build failed; see above.");
  writeFileSync(BUILD_STAMP, wanted);
}

/** @param {string} path */
function readStamp(path) {
  return existsSync(path) ? readFileSync(path, "utf8") : undefined;
}

/** @param {string[]} paths */
function fingerprintOf(paths) {
  const hash = createHash("sha256");
  for (const file of paths.flatMap((path) => filesAt(join(root, path)))) {
    hash.update(`${relative(root, file)}\0`).update(readFileSync(file));
  }
  return hash.digest("hex");
}

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesAt(path) {
  if (!existsSync(path)) return [];
  if (!statSync(path).isDirectory()) return [path];
  const names = readdirSync(path).sort();
  return names.flatMap((name) => filesAt(join(path, name)));
}
