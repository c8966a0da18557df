import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

function findPackageRoot(folder: string): string {
  if (existsSync(join(folder, "package.json"))) return folder;
  if (dirname(folder) === folder) throw new Error("Evenhand's package.json is missing");
  return findPackageRoot(dirname(folder));
}

// The code runs from src in development and from dist when built, at different depths.
const packageRoot = findPackageRoot(dirname(fileURLToPath(import.meta.url)));

export function packagePath(...segments: string[]): string {
  return join(packageRoot, ...segments);
}

export const packageVersion: string = JSON.parse(
  readFileSync(packagePath("package.json"), "utf8"),
).version;
