import { mkdtempSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readConfig } from "#platform/config";
import { runStatement, startPostgres } from "../../scripts/postgres.ts";
import { createApp } from "../../src/server/app.ts";
import { trustNewCertificate } from "./certificate.ts";
import { findUnsweptRoutes } from "./swept-routes.ts";
import { beginAtTestTime } from "./test-time.ts";

/** Starts one PostgreSQL for the whole run, with a migrated template that each test file clones. */
export default async function setUp(project) {
  beginAtTestTime();
  const postgres = await startPostgres({ durable: false });
  const scratchFolder = mkdtempSync(join(tmpdir(), "evenhand-test-"));
  const tearDown = async () => {
    await postgres.stop();
    // Deleting it synchronously would keep Vitest from hearing its workers end, and so time them out.
    await rm(scratchFolder, { recursive: true, force: true });
  };

  let endpoints = [];
  try {
    trustNewCertificate(scratchFolder);
    await runStatement(`${postgres.url}/postgres`, "create database migrated");
    const app = await createApp(readConfig({ DATABASE_URL: `${postgres.url}/migrated` }));
    ({ endpoints } = app.router);
    await app.stop();
  } catch (error) {
    await tearDown();
    throw error;
  }
  project.provide("postgresUrl", postgres.url);
  project.provide("scratchFolder", scratchFolder);
  return () => {
    if (process.env.EVERY_TEST) failIfAnyUnswept(findUnsweptRoutes(endpoints, scratchFolder));
    return tearDown();
  };
}

function failIfAnyUnswept(routes: string[]): void {
  if (routes.length === 0) return;
  console.error(`No test makes these calls, so none was sent twice:\n${routes.join("\n")}`);
  process.exitCode = 1;
}
