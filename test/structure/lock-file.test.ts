import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

test("the lock file holds every platform's optional package, without which `npm ci` refuses", () => {
  const { packages } = JSON.parse(readFileSync("package-lock.json", "utf8"));
  const locked = new Set(Object.keys(packages).map((path) => path.split("node_modules/").pop()));
  const wanted = Object.values<{ optionalDependencies?: object }>(packages).flatMap((entry) =>
    Object.keys(entry.optionalDependencies ?? {}),
  );

  expect(wanted).toContain("@node-rs/argon2-darwin-arm64");
  expect(wanted.filter((name) => !locked.has(name))).toEqual([]);
});
