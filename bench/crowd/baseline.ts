import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const BASELINE = "a8ae442";

const MAIN = "dist/server/main.js";
const root = fileURLToPath(new URL("../..", import.meta.url));

/** Gives the baseline's built server: the one in BENCH_BASELINE, or one made from this history and kept. */
export function buildBaseline(): string {
  const ready = process.env.BENCH_BASELINE;
  if (ready && !existsSync(resolve(ready, MAIN))) {
    throw new Error(
      `BENCH_BASELINE must name a built checkout of ${BASELINE}; ${ready} has no ${MAIN}.`,
    );
  }
  if (ready) return resolve(ready, MAIN);

  const folder = join(homedir(), ".cache", `evenhand-${BASELINE}`);
  const stamp = join(folder, "built");
  if (existsSync(stamp)) return join(folder, MAIN);
  console.log(`Building ${BASELINE} in ${folder}…`);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const run = (cwd: string, program: string, ...parameters: string[]): unknown =>
    execFileSync(program, parameters, { cwd, stdio: "pipe" });
  run(root, "git", "archive", "--output", join(folder, "source.tar"), BASELINE);
  run(folder, "tar", "-xf", "source.tar");
  run(folder, "npm", "ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund");
  run(folder, "npm", "run", "build");
  writeFileSync(stamp, "");
  return join(folder, MAIN);
}
