import { randomUUID } from "node:crypto";
import { runStatement } from "../../../scripts/postgres.ts";
import { furnish } from "./furnish.ts";
import { fixBeacons } from "./luck.ts";
import { type Site, siteOf } from "./site.ts";
import { startApp } from "./start-app.ts";

/** Furnishes one database, of which each world gets a copy. */
export async function prepareSites(postgresUrl: string) {
  const run = (statement: string) => runStatement(`${postgresUrl}/postgres`, statement);
  const newName = () => `world_${randomUUID().replaceAll("-", "")}`;

  const template = newName();
  await run(`create database ${template}`);
  const first = await startApp(`${postgresUrl}/${template}`);
  await fixBeacons(first.platform);
  const handles = await furnish(first).finally(first.stop);

  return {
    async open(seed: number): Promise<Site> {
      const name = newName();
      await run(`create database ${name} template ${template}`);
      const app = await startApp(`${postgresUrl}/${name}`);
      const site = siteOf(app, structuredClone(handles), seed, async () => {
        await app.stop();
        await run(`drop database ${name}`);
      });
      await site.luck.ofMembers();
      return site;
    },
  };
}
