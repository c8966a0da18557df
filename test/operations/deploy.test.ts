import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { findProgram } from "../../scripts/programs.js";

const UNIT = "deploy/evenhand.service";

test("systemd finds nothing wrong with the unit", () => {
  const ending = spawnSync(findProgram("systemd-analyze"), ["verify", UNIT], { encoding: "utf8" });
  expect(ending).toMatchObject({ status: 0, stderr: "" });
});

test("the unit is handed each key file that the sample settings name", () => {
  const named = [...readFileSync("deploy/evenhand.env", "utf8").matchAll(/_FILE=(.*)/g)];
  const [, id] = /^LoadCredential=(\w+):\/etc\/evenhand\/keys$/m.exec(readFileSync(UNIT, "utf8"));
  expect(named.map(([, path]) => path)).toEqual([
    `/run/credentials/evenhand.service/${id}_hub88-private.pem`,
    `/run/credentials/evenhand.service/${id}_hub88-public.pem`,
  ]);
});
