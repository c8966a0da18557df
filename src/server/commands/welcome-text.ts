import { networkInterfaces } from "node:os";
import { renderUnicodeCompact } from "uqr";
import type { Config } from "#platform/config";
import { hub88Notice } from "../adapters/hub88/demo-guard.ts";
import type { DemoLogins } from "../demo/seed-demo.ts";

const EVERY_ADDRESS = ["0.0.0.0", "::"];

/** What `evenhand start` prints once it is answering. */
export function welcomeText(config: Config, port: number, logins?: DemoLogins): string {
  const isOnNetwork = EVERY_ADDRESS.includes(config.host);
  const url = siteUrl(isOnNetwork ? "127.0.0.1" : config.host, port);
  const lines = [`Evenhand is running in ${config.mode} mode: ${url}`];

  if (config.publicUrl) lines.push(`Players reach it at ${config.publicUrl}/m/home`);
  const notice = hub88Notice(config);
  if (notice) lines.push(notice);
  if (logins) {
    lines.push("", "Demo logins (demo credits have no cash value):");
    lines.push(...logins.accounts.map(({ username, role }) => `  ${username.padEnd(10)}${role}`));
    lines.push(`  Password: ${logins.password}`, "");
    lines.push(...(isOnNetwork ? phoneLines(port) : ["To try it on a phone, add --host 0.0.0.0"]));
  }
  return lines.join("\n");
}

function phoneLines(port: number): string[] {
  const urls = Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => siteUrl(address, port));
  const [first] = urls;
  if (!first) return ["This machine is on no network, so a phone cannot reach it."];
  return [
    `On a phone on the same network: ${urls.join(" or ")}`,
    renderUnicodeCompact(first, { border: 2 }),
  ];
}

function siteUrl(host: string, port: number): string {
  return `http://${host.includes(":") ? `[${host}]` : host}:${port}/m/home`;
}
