import { connect, type Socket } from "node:net";
import { brotliDecompressSync } from "node:zlib";

export interface Reply<Value> {
  /** Zero if the connection broke. */
  status: number;
  head: string;
  /** Reading a reply costs the cores that the server needs, so it is left to those who must. */
  read(): Value;
}

const BLANK_LINE = "\r\n\r\n";
const LAST_CHUNK = `\r\n0${BLANK_LINE}`;

export function dial(url: string): Socket {
  const { hostname, port } = new URL(url);
  return connect({ host: hostname, port: Number(port), noDelay: true })
    .setEncoding("latin1")
    .on("error", () => undefined);
}

/**
 * Keep-alive connections that all phones' calls share, as they do behind a proxy. Bare sockets,
 * because the load shares its cores with the server.
 */
export class Connections {
  readonly #open = new Set<Socket>();
  readonly #idle: Socket[] = [];

  constructor(readonly url: string) {}

  /** As a browser does, it tries a new connection if the server had just closed an idle one. */
  async send<Value>(request: string): Promise<Reply<Value>> {
    let idle = this.#idle.pop();
    while (idle && !idle.writable) idle = this.#idle.pop();
    const text =
      (idle && (await this.#exchange(idle, request))) ||
      (await this.#exchange(this.#add(), request));
    const headEnd = text.indexOf(BLANK_LINE);
    const head = text.slice(0, headEnd);
    const read = (): Value => valueIn(head, text.slice(headEnd + BLANK_LINE.length));
    return { status: Number(head.slice(9, 12)), head, read };
  }

  close(): void {
    for (const socket of this.#open) socket.removeAllListeners("close").destroy();
  }

  #add(): Socket {
    const socket = dial(this.url).once("close", () => this.#open.delete(socket));
    this.#open.add(socket);
    return socket;
  }

  #exchange(socket: Socket, request: string): Promise<string> {
    return new Promise((resolve) => {
      let text = "";
      const giveUp = (): void => resolve("");
      const take = (more: string): void => {
        text += more;
        if (!isWhole(text)) return;
        this.#idle.push(socket.off("data", take).off("close", giveUp));
        resolve(text);
      };
      socket.on("data", take).on("close", giveUp).write(request);
    });
  }
}

function isWhole(reply: string): boolean {
  const headEnd = reply.indexOf(BLANK_LINE);
  if (headEnd === -1) return false;
  const length = /content-length: (\d+)/i.exec(reply.slice(0, headEnd))?.[1];
  if (length === undefined) return reply.endsWith(LAST_CHUNK);
  return reply.length >= headEnd + BLANK_LINE.length + Number(length);
}

function valueIn<Value>(head: string, body: string): Value {
  const bytes = Buffer.from(/chunked/i.test(head) ? joinChunks(body) : body, "latin1");
  const json = /content-encoding: br/i.test(head) ? brotliDecompressSync(bytes) : bytes;
  const reply = JSON.parse(json.toString());
  return reply.value ?? reply;
}

function joinChunks(body: string): string {
  const start = body.indexOf("\r\n") + 2;
  const end = start + Number.parseInt(body, 16);
  return end > start ? body.slice(start, end) + joinChunks(body.slice(end + 2)) : "";
}
