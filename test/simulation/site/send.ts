import { Agent, type IncomingMessage, request } from "node:http";
import { text } from "node:stream/consumers";

export interface Reply {
  success: boolean;
  errorCode?: string;
  value?: unknown;
}

export type Headers = Record<string, string>;

const agent = new Agent({ keepAlive: true });

/** Bytes are sent as a file. This costs a third of what `fetch` does, which tells over a long run. */
export async function send(port: number, route: string, body: unknown, given: Headers) {
  const [method, path] = route.split(" ");
  const isFile = body instanceof Uint8Array;
  const hasBody = body !== undefined && method !== "GET" && method !== "DELETE";
  const type = isFile ? "application/octet-stream" : "application/json";
  const headers = hasBody ? { ...given, "content-type": type } : given;

  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    const call = request({ host: "127.0.0.1", port, method, path, headers, agent }, resolve);
    if (hasBody) call.write(isFile ? body : JSON.stringify(body));
    call.on("error", reject).end();
  });
  const answer = await text(response);
  const isJson = response.headers["content-type"]?.includes("json");
  const reply: Reply = isJson ? JSON.parse(answer) : { success: true, value: answer };
  return { reply, cookie: response.headers["set-cookie"]?.[0]?.split(";")[0] };
}
