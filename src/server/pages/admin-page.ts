import { readFile } from "node:fs/promises";
import type { RawReply } from "#platform/http/call";
import { pagePolicy } from "#platform/http/page-policy";
import { packagePath } from "#platform/package-files";

export async function serveAdminPage(): Promise<RawReply> {
  const html = await readFile(packagePath("dist/render/admin.html"), "utf8");
  const headers = { "content-security-policy": pagePolicy(html), "x-robots-tag": "noindex" };
  return { body: html, type: "text/html; charset=utf-8", headers };
}
