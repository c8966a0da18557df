import { generateKeyPairSync, randomUUID, sign, verify } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { afterAll } from "vitest";

const theirs = generateKeyPairSync("rsa", { modulusLength: 2048 });
const ours = generateKeyPairSync("rsa", { modulusLength: 2048 });

export function listed(game_code: string, changes = {}) {
  return {
    game_code,
    name: `Game ${game_code}`,
    product: "North Studio",
    category: "Video Slots",
    url_thumb: `https://covers.example/${game_code}.png`,
    rtp: "96.5",
    enabled: true,
    demo_game_support: true,
    platforms: ["GPL_DESKTOP", "GPL_MOBILE"],
    blocked_countries: [],
    ...changes,
  };
}

/** Hub88's Games API at the wire. It refuses a call that our key did not sign. */
export async function fakeHub88(games) {
  const fake = { games, calls: [], failure: undefined, env: {} };
  const server = createServer(async (request, response) => {
    const body = await text(request);
    if (request.method === "GET") {
      return response.setHeader("content-type", "text/html").end("<h1>The studio's game</h1>");
    }
    const signature = Buffer.from(request.headers["x-hub88-signature"], "base64");
    const isOurs = verify("sha256", Buffer.from(body), ours.publicKey, signature);
    const failure = isOurs ? fake.failure : [401, "Bad signature"];
    if (failure) return response.writeHead(failure[0]).end(JSON.stringify({ error: failure[1] }));
    const name = request.url.replace("/operator/generic/v2/game/", "");
    fake.calls.push({ name, ...JSON.parse(body) });
    response.end(JSON.stringify(name === "list" ? fake.games : { url: `${url}/${name}` }));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const url = `http://127.0.0.1:${server.address().port}`;

  const folder = mkdtempSync(join(tmpdir(), "evenhand-keys-"));
  writeFileSync(join(folder, "ours"), ours.privateKey.export({ type: "pkcs8", format: "pem" }));
  writeFileSync(join(folder, "theirs"), theirs.publicKey.export({ type: "spki", format: "pem" }));
  afterAll(() => {
    server.close();
    rmSync(folder, { recursive: true });
  });
  fake.env = {
    HUB88_API_URL: url,
    HUB88_OPERATOR_ID: "77",
    HUB88_PRIVATE_KEY_FILE: join(folder, "ours"),
    HUB88_PUBLIC_KEY_FILE: join(folder, "theirs"),
  };
  return fake;
}

export function hubSignature(body: string) {
  return sign("sha256", Buffer.from(body), theirs.privateKey).toString("base64");
}

export async function postToWallet(
  site,
  path: string,
  body: string,
  signature = hubSignature(body),
) {
  const headers = { "content-type": "application/json", "x-hub88-signature": signature };
  const response = await fetch(`${site.url}/vendors/${path}`, { method: "POST", headers, body });
  if (response.status !== 200) throw new Error(`The wallet answered HTTP ${response.status}`);
  return response.json();
}

/** A player who has launched the game "alpha", and Hub88's calls for that session. Amounts are pesos. */
export async function atVendor(site, hub, deposit = "1000") {
  const player = await site.newPlayer({ deposit });
  await player.value("GET /wps/game/launchGame?gameId=hub88-alpha");
  const { user, token } = hub.calls.at(-1);
  const fieldsOf = (fields) => ({
    user,
    token,
    request_uuid: randomUUID(),
    game_code: "alpha",
    currency: "PHP",
    ...fields,
  });
  const send = (path, fields = {}) =>
    postToWallet(site, `hub88/${path}`, JSON.stringify(fieldsOf(fields)));

  /** Ids are prefixed with the player's, so tests can use short ones. Gives "STATUS balance". */
  async function transact(kind, id, fields) {
    const reply = await send(`transaction/${kind}`, { transaction_uuid: user + id, ...fields });
    const status = reply.status.replace(/^RS_(ERROR_)?/, "");
    return reply.balance === undefined ? status : `${status} ${reply.balance / 100_000}`;
  }
  return {
    player,
    user,
    token,
    fieldsOf,
    send,
    bet: (id, amount, more = {}) => transact("bet", id, { amount: amount * 100_000, ...more }),
    win: (id, bet, amount, more = {}) =>
      transact("win", id, {
        reference_transaction_uuid: user + bet,
        amount: amount * 100_000,
        ...more,
      }),
    rollback: (id, target, more = {}) =>
      transact("rollback", id, { reference_transaction_uuid: user + target, ...more }),
    rounds: async () => (await player.value("GET /wps/member/records/bets")).list.reverse(),
  };
}
