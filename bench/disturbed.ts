import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import { type Server, startServer } from "../scripts/built-command.ts";
import { runStatement, startPostgres } from "../scripts/postgres.ts";
import { costliestPictures } from "./costliest-pictures.ts";
import { call, registerMembers } from "./register-members.ts";
import { watchMemory } from "./resident-memory.ts";
import type { Row } from "./row.ts";
import { PASSWORD, signInAsOwner } from "./sign-in.ts";

const BYSTANDERS = 40;
const PAUSE = 200;
const QUIET_SECONDS = 15;
const LOGINS = 200;
const LISTED_PERSONS = 100_000;
const UPLOADS = 10;

interface Site {
  server: Server;
  databaseUrl: string;
  tokens: string[];
}

/** The milliseconds that each call took. */
type Waits = Record<"bet" | "wallet", number[]>;

async function withSite<Result>(
  work: (site: Site) => Promise<Result>,
  members = BYSTANDERS,
): Promise<Result> {
  const postgres = await startPostgres({ durable: true });
  const databaseUrl = `${postgres.url}/site`;
  await runStatement(`${postgres.url}/postgres`, "create database site");
  const variables = { DEMO_PASSWORD: PASSWORD, DEMO_HISTORY: "off" };
  const server = await startServer(["--database-url", databaseUrl, "--no-rate-limits"], variables);
  try {
    return await work({
      server,
      databaseUrl,
      tokens: await registerMembers(server.url, members),
    });
  } finally {
    await server.stop();
    await postgres.stop();
  }
}

/** Bystanders bet and read their wallets, each a few times a second, for as long as the disturbance lasts. */
async function during({ server, tokens }: Site, disturb: () => Promise<unknown>): Promise<Waits> {
  const waits: Waits = { bet: [], wallet: [] };
  let isOver = false;

  async function time(kind: keyof Waits, send: () => Promise<unknown>): Promise<void> {
    await sleep(Math.random() * PAUSE);
    const started = performance.now();
    await send();
    waits[kind].push(performance.now() - started);
  }

  const playing = tokens.map(async (token) => {
    while (!isOver) {
      await time("bet", () => rollDice(server, token));
      await time("wallet", () => call(server.url, "GET /wps/wallets/gcs", undefined, token));
    }
  });
  await disturb().finally(() => {
    isOver = true;
  });
  await Promise.all(playing);
  return waits;
}

function rollDice({ url }: Server, token: string): Promise<unknown> {
  return call(url, "POST /wps/game/play", { gameId: "dice", stake: "1", bet: { over: 50 } }, token);
}

function slowEnd(waits: number[]): number {
  return Float64Array.from(waits).sort()[Math.floor(waits.length * 0.99)] ?? Number.NaN;
}

async function againstQuiet(site: Site, disturb: () => Promise<unknown>): Promise<Row> {
  await during(site, () => sleep(5_000));
  const quiet = await during(site, () => sleep(QUIET_SECONDS * 1_000));
  const disturbed = await during(site, disturb);
  const kinds = (["bet", "wallet"] as const).map((kind) => {
    const [before, after] = [slowEnd(quiet[kind]), slowEnd(disturbed[kind])];
    return {
      ratio: after / before,
      text: `${kind} ${(after / before).toFixed(1)}× (${before.toFixed(0)} to ${after.toFixed(0)} ms)`,
    };
  });
  return {
    figure: `99th percentile: ${kinds.map(({ text }) => text).join(", ")}`,
    target: "at most 5×",
    met: kinds.every(({ ratio }) => ratio <= 5),
  };
}

export function measureLoginRush(): Promise<Row> {
  return withSite(async (site) => {
    const { url } = site.server;
    const usernames = await registerForLogin(url);
    const logIn = (username: string) =>
      call(url, "POST /wps/session/login", { username, password: PASSWORD });
    return againstQuiet(site, () => Promise.all(usernames.map(logIn)));
  });
}

async function registerForLogin(url: string): Promise<string[]> {
  const usernames = Array.from({ length: LOGINS }, (_, index) => `rush${index}`);
  const details = {
    password: PASSWORD,
    confirmPassword: PASSWORD,
    birthday: "1990-05-17",
    ageConfirmed: true,
    termsAccepted: true,
  };
  for (const username of usernames)
    await call(url, "PUT /wps/member/register", { username, ...details });
  return usernames;
}

function listOfPersons(reference: string): Buffer<ArrayBuffer> {
  const word = (): string =>
    randomBytes(6)
      .toString("hex")
      .replace(/\d/g, (digit) => "ghijklmnop"[Number(digit)] ?? "");
  const rows = Array.from(
    { length: LISTED_PERSONS },
    (_, index) => `${word()} ${word()},${1950 + (index % 50)}-05-17,ID-${index},${reference}`,
  );
  return Buffer.from(["Name,Date of birth,ID number,Reference", ...rows].join("\n"));
}

export function measureLargeImport(): Promise<Row> {
  return withSite(async (site) => {
    const body = listOfPersons("");
    const headers = { ...(await signInAsOwner(site.server.url)), "content-type": "text/csv" };

    return againstQuiet(site, async () => {
      for (const step of ["import/check", "import"]) {
        const response = await fetch(`${site.server.url}/admin/api/restricted/${step}`, {
          method: "POST",
          headers,
          body,
        });
        if (!response.ok) throw new Error(await response.text());
      }
    });
  });
}

export function measureLockedWallets(): Promise<Row> {
  return withSite(async (site) => {
    const [owners, tokens] = [site.tokens.slice(0, 3), site.tokens.slice(3)];
    const holder = new pg.Client(site.databaseUrl);
    await holder.connect();
    await holder.query("begin");
    for (const token of owners) {
      const { account } = await call<{ account: string }>(
        site.server.url,
        "GET /wps/member/info",
        undefined,
        token,
      );
      await holder.query(
        "select from wallets where member_id = (select id from members where username = $1) for update",
        [account],
      );
    }

    const deposit = { method: "sandbox", amount: "100" };
    const insist = (token: string) =>
      Array.from({ length: 12 }, () => [
        rollDice(site.server, token),
        call(site.server.url, "POST /wps/relay/deposits", deposit, token),
      ]).flat();
    const waits = await during({ ...site, tokens }, () =>
      Promise.allSettled(owners.flatMap(insist)),
    ).finally(() => holder.end());
    const longest = Math.max(...waits.bet, ...waits.wallet);
    return {
      figure: `the longest of ${waits.bet.length + waits.wallet.length} bystanders' calls took ${longest.toFixed(0)} ms`,
      target: "at most 2,000 ms",
      met: longest <= 2_000,
    };
  });
}

export async function measureCostlyUploads(): Promise<Row> {
  const rises: number[] = [];
  for (const picture of await costliestPictures())
    rises.push(await withSite((site) => uploadAtOnce(site, picture), UPLOADS));
  return {
    figure: `+${rises.map(Math.round).join(", ")} MB for ten at once, in each costliest form`,
    target: "under 400 MB",
    met: Math.max(...rises) < 400,
  };
}

async function uploadAtOnce({ server, tokens }: Site, picture: Buffer): Promise<number> {
  const endWatch = watchMemory(server);
  const uploads = tokens.map(async (token) => {
    const headers = {
      authorization: `Bearer ${token}`,
      "content-type": "application/octet-stream",
    };
    const response = await fetch(`${server.url}/wps/member/identity/photo?side=front`, {
      method: "PUT",
      headers,
      body: new Uint8Array(picture),
    });
    if (!response.ok) throw new Error(await response.text());
  });
  await Promise.all(uploads);
  return endWatch();
}

export function measureCostlyLists(): Promise<Row> {
  return withSite(async ({ server }) => {
    const body = listOfPersons("r".repeat(72));
    const headers = { ...(await signInAsOwner(server.url)), "content-type": "text/csv" };
    const endWatch = watchMemory(server);
    const uploads = Array.from({ length: UPLOADS }, async () => {
      const response = await fetch(`${server.url}/admin/api/restricted/import/check`, {
        method: "POST",
        headers,
        body,
      });
      const text = await response.text();
      if (!response.ok) throw new Error(text);
    });
    await Promise.all(uploads);
    const rise = endWatch();
    return {
      figure: `+${rise.toFixed(0)} MB for ten lists of 12 MB at once`,
      target: "under 400 MB",
      met: rise < 400,
    };
  });
}
