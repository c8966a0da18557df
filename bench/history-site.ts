import { readConfig } from "#platform/config";
import { runStatement } from "../scripts/postgres.ts";
import { createApp } from "../src/server/app.ts";
import { registerMembers } from "./register-members.ts";

export interface HistorySite {
  url: string;
  databaseUrl: string;
  tokens: string[];
  runJob(name: string): Promise<void>;
  stop(): Promise<void>;
}

/** A new site with funded members. It runs in this process, so that its jobs run only when told to. */
export async function openHistorySite(
  postgresUrl: string,
  name: string,
  members: number,
): Promise<HistorySite> {
  const databaseUrl = `${postgresUrl}/${name}`;
  await runStatement(`${postgresUrl}/postgres`, `create database ${name}`);
  const settings = { DATABASE_URL: databaseUrl, PORT: "0", RATE_LIMITS: "off", LOG_LEVEL: "error" };
  const { platform, listen, stop } = await createApp(readConfig(settings), {
    keepsSchedule: false,
  });
  const url = `http://127.0.0.1:${await listen()}`;
  const tokens = await registerMembers(url, members);
  return { url, databaseUrl, tokens, runJob: platform.jobs.runNow, stop };
}
