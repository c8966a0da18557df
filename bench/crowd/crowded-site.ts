import { type Server, startServer } from "../../scripts/built-command.ts";
import { runStatement, startPostgres } from "../../scripts/postgres.ts";
import { PASSWORD } from "../sign-in.ts";
import { waitForRollUps } from "../wait-for-roll-ups.ts";
import { Connections } from "./connections.ts";

const AT_ONCE = 100;
export const VENDORS = 60;
export const SHELVES = ["RNG", "LIVE", "FISH", "PVP"];
/** Each game's name is two of these and a number. */
export const NAME_WORDS =
  `ace aztec bonanza buffalo candy cash crown diamond dragon emperor fire fortune
  fruit gem golden jade jungle king lantern lion lucky magic moon ocean panda pearl phoenix pirate
  queen royal star sugar temple thunder tiger treasure viking wild wolf zeus`.split(/\s+/);

export interface CrowdedSite {
  server: Server;
  connections: Connections;
}

interface Size {
  members: number;
  /** Besides the demo's. */
  games?: number;
  /** Another build's `main.js`. */
  main?: string;
}

/** Runs work against one process, on a PostgreSQL of its own. */
export async function withSite<Value>(
  { members, games = 0, main }: Size,
  work: (site: CrowdedSite) => Promise<Value>,
): Promise<Value> {
  const postgres = await startPostgres({ durable: true });
  let server: Server | undefined;
  try {
    await runStatement(`${postgres.url}/postgres`, "create database site");
    const databaseUrl = `${postgres.url}/site`;
    const variables = { DEMO_HISTORY: "off", DEMO_PASSWORD: PASSWORD };
    server = await startServer(
      ["--database-url", databaseUrl, "--no-rate-limits"],
      variables,
      main,
    );
    await runStatement(databaseUrl, `${addMembers(members)}; ${addGames(games)}`);
    await runStatement(databaseUrl, "vacuum analyze");
    await waitForRollUps(databaseUrl);
    const connections = new Connections(server.url);
    return await work({ server, connections }).finally(() => connections.close());
  } finally {
    await server?.stop("SIGKILL");
    await postgres.stop();
  }
}

export function tokenOf(member: number): string {
  return `crowd${member}`;
}

/** By SQL, because hashing thousands of passwords would take minutes. Each has ₱100,000 and a demo member's server seed. */
function addMembers(count: number): string {
  return `
    insert into members (public_id, username, type, created_at)
    select 'crowd' || n, 'crowd' || n, 0, now() from generate_series(0, ${count - 1}) as n;
    insert into wallets (member_id, book, cash)
    select id, 'real', 10000000000 from members where public_id like 'crowd%';
    insert into seed_pairs (member_id, state, sealed_server_seed, server_seed_hash, client_seed)
    select members.id, 'active', sealed_server_seed, server_seed_hash, username
    from members, (select * from seed_pairs limit 1) as demo where public_id like 'crowd%';
    insert into sessions (token_hash, member_id, address, user_agent, created_at, last_active_at)
    select translate(encode(sha256(username::bytea), 'base64'), '+/=', '-_'), id, '', '', now(), now()
    from members where public_id like 'crowd%'`;
}

/** Four in five are slots, as in an aggregator's list. */
function addGames(count: number): string {
  const wordAt = (place: string): string =>
    `initcap(('{${NAME_WORDS}}'::text[])[${place} % ${NAME_WORDS.length} + 1])`;
  return `
    insert into vendors (code, display_name, account_type, sort_order)
    select 'V' || n, 'Vendor ' || n, 'V', 1000 from generate_series(0, ${VENDORS - 1}) as n
    where ${count} > 0;
    insert into games (game_id, vendor_code, game_type, name, icon_url, min_stake, max_stake, sort_order)
    select 'game-' || n, 'V' || n / 15 % ${VENDORS},
      coalesce(('{${SHELVES.slice(1)}}'::text[])[n % 15 + 1], 'RNG'),
      concat_ws(' ', ${wordAt("n")}, ${wordAt(`n / ${NAME_WORDS.length}`)}, n),
      'https://covers.example/' || md5(n::text) || '.webp', 100000, 100000000, 1000
    from generate_series(1, ${count}) as n`;
}

/** A hundred at a time. */
export async function forEachOf<Item>(
  items: Item[],
  work: (item: Item) => Promise<unknown>,
): Promise<void> {
  for (let first = 0; first < items.length; first += AT_ONCE) {
    await Promise.all(items.slice(first, first + AT_ONCE).map(work));
  }
}

export function anyOf<Item>(items: readonly Item[]): Item {
  return items[Math.floor(Math.random() * items.length)] as Item;
}
