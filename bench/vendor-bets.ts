import { generateKeyPairSync, type KeyObject, randomUUID, sign } from "node:crypto";
import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { promisify } from "node:util";
import { type PrepareTurn, ratioRow, withBench } from "./against-pgbench.ts";
import type { Row } from "./row.ts";
import { jsonPost } from "./send-load.ts";

interface Session {
  user: string;
  token: string;
}

const GAME = { game_code: "bench", name: "Bench" };
/** A faster server ends its turn early, which leaves its rate true. */
const SIGNED_A_SECOND = 2_500;

/** Signed Hub88 bets, each of which closes its round, so that it is settled and rolled up. */
export async function measureVendorBets(): Promise<Row> {
  const { privateKey } = generateKeyPairSync("rsa", { modulusLength: 2_048 });
  const folder = await mkdtemp(join(tmpdir(), "evenhand-bench-"));
  const keyFile = join(folder, "key.pem");
  const sessions: Session[] = [];
  const gamesApi = serveGamesApi(sessions);

  async function setUp(url: string, tokens: string[]): Promise<PrepareTurn> {
    for (const token of tokens) await launch(url, token);
    return (seconds) => signBets(sessions, seconds * SIGNED_A_SECOND, privateKey);
  }

  try {
    await once(gamesApi, "listening");
    await writeFile(keyFile, privateKey.export({ type: "pkcs8", format: "pem" }));
    const variables = {
      HUB88_API_URL: `http://127.0.0.1:${(gamesApi.address() as AddressInfo).port}`,
      HUB88_OPERATOR_ID: "1",
      HUB88_PRIVATE_KEY_FILE: keyFile,
      HUB88_PUBLIC_KEY_FILE: keyFile,
    };
    const bets = { variables, acceptance: '"RS_OK"', setUp };
    return await withBench(bets, async ({ compare }) => ratioRow(await compare(), 1));
  } finally {
    gamesApi.close();
    await rm(folder, { recursive: true });
  }
}

/** Stands in for Hub88, and keeps the session of each launch. */
function serveGamesApi(sessions: Session[]): Server {
  return createServer(async (request, response) => {
    const { user, token } = (await json(request)) as Session;
    if (token) sessions.push({ user, token });
    response.end(JSON.stringify(token ? { url: "https://games.example/" } : [GAME]));
  }).listen(0, "127.0.0.1");
}

async function launch(url: string, token: string): Promise<void> {
  const response = await fetch(`${url}/wps/game/launchGame?gameId=hub88-${GAME.game_code}`, {
    headers: { authorization: `Bearer ${token}` },
  });
  const reply = await response.text();
  if (!response.ok) throw new Error(`A launch answered ${reply}`);
}

/** Signing costs more than a bet does, and is the vendor's work, so it is done ahead. */
async function signBets(
  sessions: Session[],
  count: number,
  privateKey: KeyObject,
): Promise<() => string | undefined> {
  async function signBet(): Promise<string> {
    const body = JSON.stringify({
      ...sessions[Math.floor(Math.random() * sessions.length)],
      request_uuid: randomUUID(),
      transaction_uuid: randomUUID(),
      round: randomUUID(),
      round_closed: true,
      game_code: GAME.game_code,
      currency: "PHP",
      amount: 100_000,
    });
    const signature = await promisify(sign)("sha256", Buffer.from(body), privateKey);
    const headers = [`X-Hub88-Signature: ${signature.toString("base64")}`];
    return jsonPost("/vendors/hub88/transaction/bet", headers, body);
  }
  const requests = await Promise.all(Array.from({ length: count }, signBet));
  return () => requests.pop();
}
