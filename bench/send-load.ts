import { connect } from "node:net";

interface Load {
  url: string;
  connections: number;
  seconds: number;
  /** The next request, as raw HTTP. With none left, the load ends early. */
  nextRequest(): string | undefined;
  /** What the reply to an accepted request holds, where HTTP 200 does not say so. */
  acceptance?: string;
}

export interface Tally {
  /** The milliseconds that each accepted request took. */
  waits: number[];
  refused: number;
}

/** Bare sockets, because the load shares its cores with the server that it measures. */
export async function sendLoad(load: Load): Promise<Tally> {
  const tally: Tally = { waits: [], refused: 0 };
  const deadline = performance.now() + load.seconds * 1000;
  await Promise.all(
    Array.from({ length: load.connections }, () => keepBusy(load, deadline, tally)),
  );
  return tally;
}

function keepBusy(
  { url, nextRequest, acceptance = "HTTP/1.1 200" }: Load,
  deadline: number,
  tally: Tally,
): Promise<void> {
  const { hostname, port } = new URL(url);
  const socket = connect({ host: hostname, port: Number(port), noDelay: true });
  let reply = "";
  let sentAt = 0;
  function sendNext(): void {
    sentAt = performance.now();
    const request = sentAt < deadline && nextRequest();
    if (request) socket.write(request);
    else socket.end();
  }
  return new Promise((resolve, reject) => {
    socket.on("error", reject).on("close", () => resolve());
    socket.setEncoding("latin1").on("data", (text: string) => {
      reply += text;
      if (!isComplete(reply)) return;
      if (reply.includes(acceptance)) tally.waits.push(performance.now() - sentAt);
      else tally.refused += 1;
      reply = "";
      sendNext();
    });
    sendNext();
  });
}

function isComplete(reply: string): boolean {
  const headEnd = reply.indexOf("\r\n\r\n");
  const length = Number(/content-length: (\d+)/i.exec(reply)?.[1]);
  return headEnd !== -1 && reply.length >= headEnd + 4 + length;
}

export function jsonPost(path: string, headers: string[], body: string): string {
  const type = ["Content-Type: application/json", `Content-Length: ${body.length}`];
  return [`POST ${path} HTTP/1.1`, "Host: 127.0.0.1", ...headers, ...type, "", body].join("\r\n");
}
