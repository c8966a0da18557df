import { execFile } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { expectText, openPhone, visit } from "#test/browser";
import { newPlayer } from "#test/client";
import { newPostgresDatabase, scratchFolder } from "#test/databases";
import { startServer } from "../../scripts/built-command.ts";

const run = promisify(execFile);

/** Unpacks the tarball beside links to the packages that it declares, and to no others. */
async function installPackage() {
  const folder = scratchFolder();
  await run("npm", ["pack", "--ignore-scripts", "--pack-destination", folder]);
  const { name, version } = JSON.parse(readFileSync("package.json", "utf8"));
  await run("tar", ["-xzf", `${name}-${version}.tgz`], { cwd: folder });
  const { dependencies, bin } = JSON.parse(
    readFileSync(join(folder, "package/package.json"), "utf8"),
  );
  for (const dependency of Object.keys(dependencies)) {
    const link = join(folder, "node_modules", dependency);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(resolve("node_modules", dependency), link);
  }
  return join(folder, "package", bin.evenhand);
}

test("the packed files, outside the checkout, serve both sites and take a deposit and a bet", async () => {
  const DATABASE_URL = await newPostgresDatabase({ empty: true });
  const server = await startServer(["--no-rate-limits"], { DATABASE_URL }, await installPackage());
  onTestFinished(() => server.stop("SIGKILL"));
  const player = await newPlayer(server.url, { deposit: "500" });
  const { sumBalance } = (await player.rollDice("10")).value;

  const { page, errors } = await openPhone(server, { player });
  await visit(page, "/m/home");

  await expectText(page.locator("body")).toContain(sumBalance);
  expect(errors).toEqual([]);
  expect(await (await fetch(`${server.url}/admin`)).text()).toContain("/assets/admin/");
});
