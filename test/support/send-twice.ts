import { randomUUID } from "node:crypto";
import { subscribe } from "node:diagnostics_channel";
import { appendFileSync } from "node:fs";
import { sql } from "kysely";
import { inject } from "vitest";
import { isChange, sweptRoutesFile } from "./swept-routes.ts";

/**
 * A sweep that rides on all other tests. The first time in a file that a site accepts a changing
 * call, from a client or a browser, its reply is held back and the call is sent again. The second
 * must answer the same and store nothing. A whole run fails if a route was never sent twice.
 */
const sites = new Map();
const tried = new Set<string>();
const faults: string[] = [];

const REPEAT = "x-sent-again";
/** Timers add rows too, but not to the same table at every repeat. */
const MOST_REPEATS = 5;

export function sendChangesTwice(port: number, app): () => void {
  sites.set(port, { app, changesBegun: 0, changesEnded: 0 });
  return () => sites.delete(port);
}

/** Gives what was found since the last time, and starts afresh. */
export function takeRepeatFaults(): string[] {
  tried.clear();
  return faults.splice(0);
}

subscribe("fastify.initialization", ({ fastify }) => fastify.addHook("onRoute", watchRoute));

function watchRoute(options) {
  if (["GET", "HEAD"].includes(options.method)) return;
  const route = `${options.method} ${options.url}`;
  const siteOf = (request) => !request.headers[REPEAT] && sites.get(request.socket.localPort);

  options.onRequest = [options.onRequest ?? []].flat();
  options.onRequest.unshift(async (request) => {
    // An injected request has no real socket, whose patience a large upload would lift.
    request.socket.setTimeout ??= () => request.socket;
    const site = siteOf(request);
    if (!site) return;
    site.changesBegun += 1;
    if (!tried.has(route)) request.headers["attempt-id"] ??= randomUUID();
  });
  options.onSend = [options.onSend ?? []].flat();
  options.onSend.push(async (request, reply, body) => {
    const site = siteOf(request);
    if (!site) return;
    const endpoint = site.app.router.endpoints.find((each) => each.route === route);
    const isDue = endpoint && isChange(endpoint) && reply.statusCode === 200 && !tried.has(route);
    if (isDue && site.changesBegun === site.changesEnded + 1) {
      await check(site, endpoint, request, body);
    }
    site.changesEnded += 1;
  });
}

async function check(site, endpoint, request, firstBody) {
  const { route } = endpoint;
  const { changesBegun } = site;
  tried.add(route);
  const fault = await findFault(site.app.platform.db, endpoint, request, firstBody).catch(String);
  // The fault may be that of another call which came meanwhile, or of the test's end.
  const isDisturbed = site.changesBegun !== changesBegun || !sites.has(request.socket.localPort);
  if (!fault) appendFileSync(sweptRoutesFile(inject("scratchFolder")), `${route}\n`);
  else if (isDisturbed) tried.delete(route);
  else faults.push(`${route}, sent again, ${fault}`);
}

async function findFault(db, endpoint, request, firstBody): Promise<string | undefined> {
  let before = await countRows(db);
  let growing = Object.keys(before);
  for (let repeat = 0; repeat < MOST_REPEATS && growing.length > 0; repeat += 1) {
    const again = await sendAgain(request);
    if (!isSameAnswer(endpoint, firstBody, again)) return `answered ${again.body}`;
    const after = await countRows(db);
    growing = growing.filter((table) => after[table] > before[table]);
    before = after;
  }
  return growing.length > 0 ? `added to ${growing.join(", ")}` : undefined;
}

function isSameAnswer({ access, movesMoney }, firstBody, again): boolean {
  // The first call ended its own session, so the repeat is turned away at the door.
  if (access !== "public" && again.statusCode === 401) return true;
  // A call that moves money may answer with how things stand now.
  return again.statusCode === 200 && (movesMoney || again.body === firstBody);
}

function sendAgain({ server, method, url, headers, body }) {
  const { "content-length": _, "accept-encoding": __, ...kept } = headers;
  const type = Buffer.isBuffer(body) ? {} : { "content-type": "application/json" };
  const payload = Buffer.isBuffer(body) ? body : JSON.stringify(body);
  return server.inject({ method, url, payload, headers: { ...kept, ...type, [REPEAT]: "yes" } });
}

async function countRows(db): Promise<Record<string, number>> {
  const { rows } = await sql`
    select tablename as name, (xpath('//count/text()',
      query_to_xml(format('select count(*) from %I', tablename), false, true, '')))[1]::text as rows
    from pg_tables where schemaname = current_schema()`.execute(db);
  return Object.fromEntries(rows.map(({ name, rows }) => [name, Number(rows)]));
}
