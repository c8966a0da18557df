import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, inject, vi } from "vitest";
import { certificateIn } from "#test/certificate";
import { scratchFolder } from "#test/databases";
import { freePort } from "../../scripts/postgres.ts";
import { findProgram } from "../../scripts/programs.js";

/** Runs the nginx file that we ship, changed only where it tells an operator to change it. */
export async function startNginx(port: number, hosts: { url: string }[]) {
  const folder = scratchFolder();
  const { certificate, key } = certificateIn(inject("scratchFolder"));
  const upstreams = hosts.map(({ url }) => `server ${new URL(url).host};`).join("\n");
  const site = readFileSync("deploy/nginx.conf", "utf8")
    .replace("server 127.0.0.1:3000;", upstreams)
    .replace("listen 80", `listen 127.0.0.1:${await freePort()}`)
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replace("/etc/evenhand/fullchain.pem", certificate)
    .replace("/etc/evenhand/privkey.pem", key)
    .replace("/var/log/nginx", folder);
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (kind) => `${kind}_temp_path ${join(folder, kind)};`,
  );
  const path = join(folder, "nginx.conf");
  writeFileSync(
    path,
    `daemon off; master_process off; pid ${folder}/pid; events {}
     http { access_log off; ${temporary.join(" ")} ${site} }`,
  );

  const nginx = spawn(findProgram("nginx"), ["-c", path, "-e", join(folder, "error.log")]);
  const ended = once(nginx, "exit");
  afterAll(async () => {
    nginx.kill("SIGKILL");
    await ended;
  });
  await vi.waitFor(() => fetch(`https://127.0.0.1:${port}/healthz`), { timeout: 20_000 });
  return { accessLog: () => readFileSync(join(folder, "evenhand.log"), "utf8") };
}
