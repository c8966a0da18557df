import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { TLSSocket } from "node:tls";
import { expect, inject, onTestFinished, test } from "vitest";
import { certificateIn } from "#test/certificate";
import { newPostgresDatabase } from "#test/databases";
import { runCommand } from "../../scripts/built-command.ts";

const { certificate, key } = certificateIn(inject("scratchFolder"));

/** PostgreSQL's TLS handshake, in front of the test server. */
async function behindTls(databaseUrl: string) {
  const url = new URL(databaseUrl);
  const port = Number(url.port);
  const identity = { isServer: true, cert: readFileSync(certificate), key: readFileSync(key) };
  const front = createServer((socket) =>
    socket.once("data", () => {
      socket.write("S");
      const [secure, database] = [new TLSSocket(socket, identity), connect(port, "127.0.0.1")];
      secure.pipe(database).pipe(secure);
      secure.on("error", () => undefined).on("close", () => database.destroy());
      database.on("error", () => secure.destroy());
    }),
  ).listen(0, "127.0.0.1");
  await once(front, "listening");
  onTestFinished(() => void front.close());
  url.port = String(front.address().port);
  return url.href;
}

test("a private CA is explained in one sentence, whose advice works", async () => {
  const url = `${await behindTls(await newPostgresDatabase())}?sslmode=require`;
  const verify = (DATABASE_URL) => runCommand(["ledger", "verify"], { DATABASE_URL });

  expect((await verify(url)).stderr).toMatch(/^[^\n]*certificate[^\n]*sslrootcert=[^\n]*\.\n$/);
  expect((await verify(`${url}&sslrootcert=/missing.pem`)).stderr).toMatch(
    /^Cannot read \/missing.pem/,
  );
  expect(await verify(`${url}&sslrootcert=${certificate}`)).toMatchObject({
    status: 0,
    stderr: "",
  });
});
