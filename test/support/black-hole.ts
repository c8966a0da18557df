import { once } from "node:events";
import { connect, createServer } from "node:net";

/** Stands between a site and its database. It can swallow what is sent, with no reset ever. */
export async function startBlackHole(databaseUrl: string) {
  const target = new URL(databaseUrl);
  const links = new Set<{ isSwallowed: boolean; end(): void }>();
  const server = createServer((near) => {
    const far = connect(Number(target.port), target.hostname);
    const link = { isSwallowed: false, end: () => [near, far].map((side) => side.destroy()) };
    links.add(link);
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      from.setNoDelay().on("error", () => undefined);
      from.on("data", (bytes) => link.isSwallowed || to.write(bytes));
      from.on("close", () => link.isSwallowed || to.destroy());
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = new URL(databaseUrl);
  url.port = String(server.address().port);

  return {
    url: url.href,
    /** Every connection that is open now. New ones work. */
    swallow() {
      for (const link of links) link.isSwallowed = true;
    },
    stop() {
      for (const link of links) link.end();
      server.close();
    },
  };
}
