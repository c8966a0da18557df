import { randomUUID } from "node:crypto";
import { once } from "node:events";
import type { Socket } from "node:net";
import { type Connections, dial, type Reply } from "./connections.ts";
import type { Waits } from "./waits.ts";

/** An event with no name is a "topic". */
export type Hear = (kind: string, data: string) => void;

const BROWSER_HEADERS = [
  "Host: 127.0.0.1",
  "User-Agent: Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/130.0.0.0 Mobile Safari/537.36",
  "Accept: */*",
  "Accept-Encoding: gzip, deflate, br",
  "Accept-Language: en-PH,en;q=0.9",
  "Language: en",
].join("\r\n");

/** Opens server-sent events. Each write of the server's holds whole events, so chunks need no undoing. */
export async function openStream(url: string, path: string, hear: Hear): Promise<Socket> {
  const socket = dial(url);
  let unread = "";
  socket.on("data", (text: string) => {
    const events = (unread + text).split("\n\n");
    unread = events.pop() ?? "";
    for (const event of events) {
      const [, kind = "topic", data] = /(?:event: (\w+)\n)?data: (.*)/.exec(event) ?? [];
      if (data) hear(kind, data);
    }
  });
  socket.write(`GET ${path} HTTP/1.1\r\n${BROWSER_HEADERS}\r\n\r\n`);
  const [head] = await once(socket, "data");
  if (!head.startsWith("HTTP/1.1 200")) throw new Error(`A stream was refused: ${head}`);
  return socket;
}

/** A logged-in phone: its calls, its live streams and its timers. */
export class Phone {
  readonly #streams: Socket[] = [];
  readonly #timers = new Set<NodeJS.Timeout>();
  #isOn = true;

  constructor(
    readonly connections: Connections,
    readonly token: string,
    readonly waits?: Waits,
  ) {}

  get isConnected(): boolean {
    return this.#streams.at(-1)?.destroyed === false;
  }

  async listen(hear: Hear, watch?: string): Promise<void> {
    const { ticket } = await this.ask<{ ticket: string }>("POST /wps/live/ticket");
    const path = `/wps/live?ticket=${ticket}${watch ? `&watch=${watch}` : ""}`;
    this.#streams.push(await openStream(this.connections.url, path, hear));
    if (!this.#isOn) this.closeStreams();
  }

  closeStreams(): void {
    for (const stream of this.#streams.splice(0)) stream.destroy();
  }

  /** After the phone has hung up, it never answers, which ends whatever the player was doing. */
  async call<Value>(route: string, body?: object): Promise<Reply<Value>> {
    if (!this.#isOn) return new Promise(() => undefined);
    const json = body ? JSON.stringify(body) : "";
    const lines = [`${route} HTTP/1.1`, BROWSER_HEADERS, `Authorization: Bearer ${this.token}`];
    if (body) {
      const key = randomUUID();
      lines.push("Content-Type: application/json", `Idempotency-Key: ${key}`, `Attempt-Id: ${key}`);
    }
    if (!route.startsWith("GET")) lines.push(`Content-Length: ${json.length}`);
    const end = this.waits?.begin();
    const reply = await this.connections.send<Value>([...lines, "", json].join("\r\n"));
    end?.(reply.status === 200);
    return reply;
  }

  /** For a call that the player cannot go on without. While the server is too busy, it tries again. */
  async ask<Value>(route: string, body?: object): Promise<Value> {
    for (;;) {
      const reply = await this.call<Value>(route, body);
      if (reply.status === 200) return reply.read();
      if (reply.status !== 0 && reply.status !== 503) {
        throw new Error(`${route} answered ${JSON.stringify(reply.read())}`);
      }
      await this.pause(1_000);
    }
  }

  /** Gives the function that calls it off. */
  after(milliseconds: number, work: () => unknown): () => void {
    const timer = setTimeout(() => {
      this.#timers.delete(timer);
      if (this.#isOn) work();
    }, milliseconds);
    this.#timers.add(timer);
    return () => {
      this.#timers.delete(timer);
      clearTimeout(timer);
    };
  }

  /** For a random time between the two, or for exactly the first. */
  pause(shortest: number, longest = shortest): Promise<void> {
    const milliseconds = shortest + Math.random() * (longest - shortest);
    return new Promise((resolve) => this.after(milliseconds, resolve));
  }

  /** As a page's refetch interval does, from a random point in it. */
  async keepAsking(route: string, every: number): Promise<void> {
    for (await this.pause(0, every); ; await this.pause(every)) await this.call(route);
  }

  hangUp(): void {
    this.#isOn = false;
    for (const timer of this.#timers) clearTimeout(timer);
    this.closeStreams();
  }
}
