import { once } from "node:events";
import { Agent, type IncomingMessage, request } from "node:http";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { type Server, startServer } from "../scripts/built-command.ts";
import { runStatement, startPostgres } from "../scripts/postgres.ts";
import { waitForRollUps } from "./wait-for-roll-ups.ts";

export const CROWD = 5_000;
const CONNECTING_AT_ONCE = 100;

export interface Reply<Value> {
  status: number;
  retryAfter: string | undefined;
  value: Value;
}

/** A logged-in phone with its live stream open, and connections of its own for its calls. */
export class Phone {
  readonly #agent = new Agent({ keepAlive: true });
  #stream: IncomingMessage | undefined;

  constructor(
    readonly url: string,
    readonly token: string,
  ) {}

  get isConnected(): boolean {
    return this.#stream?.destroyed === false;
  }

  async connect(): Promise<void> {
    const { value } = await this.call<{ ticket: string }>("POST /wps/live/ticket");
    this.#stream?.destroy();
    this.#stream = await this.#send(`GET /wps/live?ticket=${value.ticket}`);
    this.#stream.on("error", () => undefined).resume();
  }

  async call<Value>(route: string): Promise<Reply<Value>> {
    const response = await this.#send(route);
    const { value } = JSON.parse(await text(response));
    return { status: response.statusCode ?? 0, retryAfter: response.headers["retry-after"], value };
  }

  hangUp(): void {
    this.#agent.destroy();
  }

  async #send(route: string): Promise<IncomingMessage> {
    const [method, path] = route.split(" ");
    const headers = { authorization: `Bearer ${this.token}` };
    const sent = request(this.url + path, { method, headers, agent: this.#agent }).end();
    const [response] = await once(sent, "response");
    return response;
  }
}

export interface CrowdedSite {
  server: Server;
  databaseUrl: string;
  phones: Phone[];
}

/** Runs work against one process on PostgreSQL that has the whole crowd connected. */
export async function withCrowd<Value>(
  work: (site: CrowdedSite) => Promise<Value>,
): Promise<Value> {
  const postgres = await startPostgres({ durable: true });
  await runStatement(`${postgres.url}/postgres`, "create database site");
  const databaseUrl = `${postgres.url}/site`;
  const server = await startServer(["--database-url", databaseUrl, "--no-rate-limits"]);
  const phones = Array.from(
    { length: CROWD },
    (_, index) => new Phone(server.url, `crowd${index}`),
  );
  try {
    await addMembers(databaseUrl);
    await waitForRollUps(databaseUrl);
    for (let first = 0; first < CROWD; first += CONNECTING_AT_ONCE) {
      await Promise.all(
        phones.slice(first, first + CONNECTING_AT_ONCE).map((one) => one.connect()),
      );
    }
    return await work({ server, databaseUrl, phones });
  } finally {
    for (const phone of phones) phone.hangUp();
    await server.stop();
    await postgres.stop();
  }
}

/** By SQL, because hashing 5,000 passwords would take minutes. A member's token is their username. */
async function addMembers(databaseUrl: string): Promise<void> {
  await runStatement(
    databaseUrl,
    `insert into members (public_id, username, type, created_at)
     select 'crowd' || n, 'crowd' || n, 0, now() from generate_series(0, ${CROWD - 1}) as n;
     insert into wallets (member_id, book) select id, 'real' from members where public_id like 'crowd%';
     insert into sessions (token_hash, member_id, address, user_agent, created_at, last_active_at)
     select translate(encode(sha256(username::bytea), 'base64'), '+/=', '-_'), id, '', '', now(), now()
     from members where public_id like 'crowd%';
     analyze`,
  );
}

interface TableView {
  current: { round: number; beacon: { dueAt: string }; outcome: unknown };
  next: { round: number; beacon: { dueAt: string } };
  results: { round: number }[];
}

const LOOK_AT_TABLE = "GET /wps/tables/view?gameId=baccarat";
const PAUSE_AFTER_REFUSAL = 1_000;

/**
 * As the table's page does, every phone asks at the instant that the beacon is due. Gives the seconds
 * from then until the last of them has the result.
 */
export async function watchOneRound(phones: Phone[]): Promise<number> {
  const { current, next } = (await anyOf(phones).call<TableView>(LOOK_AT_TABLE)).value;
  const { round, beacon } = Date.parse(current.beacon.dueAt) > Date.now() ? current : next;
  await sleep(Date.parse(beacon.dueAt) - Date.now() + 1);
  await Promise.all(phones.map((phone) => waitForResult(phone, round)));
  return (Date.now() - Date.parse(beacon.dueAt)) / 1_000;
}

async function waitForResult(phone: Phone, round: number): Promise<void> {
  for (let attempt = 0; attempt < 30; attempt += 1) {
    const { value } = await phone.call<TableView | undefined>(LOOK_AT_TABLE);
    if (value?.current.round === round && value.current.outcome !== null) return;
    if (value?.results.some((result) => result.round === round)) return;
    await sleep(PAUSE_AFTER_REFUSAL);
  }
  throw new Error("A phone never learnt the result.");
}

export function anyOf(phones: Phone[]): Phone {
  return phones[Math.floor(Math.random() * phones.length)] as Phone;
}
