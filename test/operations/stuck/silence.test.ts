import { once } from "node:events";
import { connect } from "node:net";
import { test } from "vitest";
import { startBlackHole } from "#test/black-hole";
import { newPlayer } from "#test/client";
import { newPostgresDatabase } from "#test/databases";
import { freezePostgres } from "#test/freeze";
import { startSite } from "#test/site";
import { runCommand, startServer } from "../../../scripts/built-command.ts";
import { runStatement, startPostgres } from "../../../scripts/postgres.ts";

const LONG_WAIT = { timeout: 40_000 };

test.concurrent("a frozen PostgreSQL gets prompt 503s and a prompt stop", async ({
  expect,
  onTestFinished,
}) => {
  const postgres = await startPostgres({ durable: false });
  await runStatement(`${postgres.url}/postgres`, "create database site");
  const server = await startServer([], { DATABASE_URL: `${postgres.url}/site` });
  const player = await newPlayer(server.url, { deposit: "100" });
  const thaw = await freezePostgres(`${postgres.url}/site`);
  onTestFinished(async () => {
    thaw();
    await server.stop("SIGKILL");
    await postgres.stop();
  });

  expect((await fetch(`${server.url}/readyz`)).status).toBe(503);
  expect(await (await fetch(`${server.url}/metrics`)).text()).toMatch(/^evenhand_database_up 0$/m);
  const replies = await Promise.all([player.rollDice("1"), player.call("GET /wps/wallets/gcs")]);
  expect(replies.map(({ status }) => status)).toEqual([503, 503]);
  expect((await server.stop()).status).toBe(0);
});

test.concurrent("connections that die without a reset are replaced, and the lost LISTEN shows", async ({
  expect,
  onTestFinished,
}) => {
  const DATABASE_URL = await newPostgresDatabase();
  const hole = await startBlackHole(DATABASE_URL);
  const site = await startSite({ env: { DATABASE_URL: hole.url } });
  onTestFinished(() => site.stop().finally(hole.stop));
  const player = await site.newPlayer({ deposit: "100" });
  let gaps = 0;
  site.platform.signals.onGap(() => gaps++);

  hole.swallow();
  await expect.poll(() => gaps, LONG_WAIT).toBe(1);

  await expect.poll(() => player.rollDice("1"), LONG_WAIT).toMatchObject({ success: true });
  const readMetrics = async () => (await fetch(`${site.url}/metrics`)).text();
  await expect.poll(readMetrics, LONG_WAIT).toMatch(/^evenhand_listen_connection_down 1$/m);
  expect((await runCommand(["doctor"], { DATABASE_URL })).stdout).toMatch(
    /PROBLEM .* cannot hear the database/,
  );
});

test.concurrent("a request that never finishes is closed, and a live stream is not", async ({
  expect,
  onTestFinished,
}) => {
  const site = await startSite();
  onTestFinished(site.stop);
  const { ticket } = await (await site.newPlayer()).value("POST /wps/live/ticket");
  const head =
    "POST /wps/session/login HTTP/1.1\r\nHost: site\r\nContent-Type: application/json\r\n";
  const [stream, ...unfinished] = [
    `GET /wps/live?ticket=${ticket} HTTP/1.1\r\nHost: site\r\n\r\n`,
    "",
    head,
    `${head}Content-Length: 90\r\n\r\n{`,
  ].map((text) => {
    const socket = connect(Number(new URL(site.url).port), "127.0.0.1").resume();
    socket.write(text);
    return socket;
  });

  await Promise.all(unfinished.map((socket) => once(socket, "close")));

  expect(stream.destroyed).toBe(false);
  stream.destroy();
});
