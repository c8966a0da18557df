import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { brotliCompressSync } from "node:zlib";
import { build, type Rolldown } from "vite";
import { projectRoot } from "../scripts/vite-configs.ts";

const ENTRY = `${projectRoot}/empty-page.js`;
const SOURCE = `import { createElement } from "react";
import { createRoot } from "react-dom/client";
createRoot(document.getElementById("root")).render(createElement("h1", null, "Hello"));`;
const HTML = `<!doctype html><meta name="viewport" content="width=device-width">
<div id="root"></div><script type="module" src="/page.js"></script>`;

async function bundle(): Promise<string> {
  const { output } = (await build({
    configFile: false,
    logLevel: "warn",
    define: { "process.env.NODE_ENV": '"production"' },
    plugins: [
      {
        name: "empty-page",
        resolveId: (id) => (id === ENTRY ? id : null),
        load: (id) => (id === ENTRY ? SOURCE : null),
      },
    ],
    build: { write: false, rolldownOptions: { input: ENTRY } },
  })) as Rolldown.RolldownOutput;
  return output[0].code;
}

/** The yardstick: the project's React drawing one word, minified and compressed as the site is. */
export async function serveEmptyReactPage(): Promise<{ url: string; stop(): void }> {
  const script = brotliCompressSync(await bundle());
  const server = createServer(({ url }, response) => {
    const asScript = { "content-type": "text/javascript", "content-encoding": "br" };
    if (url === "/page.js") response.writeHead(200, asScript).end(script);
    else response.writeHead(200, { "content-type": "text/html" }).end(HTML);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  return { url: `http://127.0.0.1:${port}/`, stop: () => void server.close() };
}
