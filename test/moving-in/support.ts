import { createHash } from "node:crypto";
import { join } from "node:path";
import { stringify } from "csv-stringify/sync";
import { PASSWORD, playerOf } from "#test/client";
import { scratchFolder } from "#test/databases";
import { runCommand } from "../../scripts/built-command.ts";
import { addTransferMethod } from "../cashier/support.ts";

export const OLD_HASH = `md5$salt$${createHash("md5").update(`salt${PASSWORD}`).digest("hex")}`;

/** A file of players who were born in 1990 and have the tests' password, unless a row says otherwise. */
export function fileOf(rows: Record<string, string>[]): string {
  const whole = rows.map((row) => ({
    "Date of birth": "1990-05-17",
    "Password hash": OLD_HASH,
    ...row,
  }));
  return stringify(whole, { header: true, columns: [...new Set(whole.flatMap(Object.keys))] });
}

export async function check(staff, file: string | Uint8Array, query = "") {
  return (await staff.fetch(`POST /admin/api/imports?${query}`, file)).json();
}

export function move(staff, id: string, action: string) {
  return staff.call(`POST /admin/api/imports/${id}`, { action, reason: "For a test" });
}

export async function finished(site, staff, id: string) {
  await site.platform.background.runNow("import players");
  return staff.value(`GET /admin/api/imports/${id}`);
}

/** Checks, proposes, approves and runs a file, and gives the import as it ends. */
export async function importFile(site, [author, approver], file: string | Uint8Array) {
  const { value, message } = await check(author, file);
  if (!value || value.problemCount > 0) throw new Error(message ?? JSON.stringify(value.problems));
  await move(author, value.id, "propose");
  await move(approver, value.id, "approve");
  return finished(site, author, value.id);
}

export function tryLogin(site, username: string, password = PASSWORD) {
  return site.visitor.call("POST /wps/session/login", { type: "username", username, password });
}

export async function logIn(site, username: string, password = PASSWORD) {
  const { value, message } = await tryLogin(site, username, password);
  if (!value) throw new Error(message);
  return playerOf(site.url, value);
}

export async function doChecklist(site, staff) {
  const sections = {
    terms: { version: "2", text: "Our own terms." },
    privacy: { version: "2", text: "Our own notice." },
    licence: { holder: "Test Operator", regulator: "Test Regulator", number: "T-1", url: null },
    region: { rule: "allow", countries: ["PH"] },
    categories: { forbidden: ["SPORTS"] },
  };
  for (const [section, value] of Object.entries(sections)) {
    await staff.value(`PUT /admin/api/settings/${section}`, { value, version: 0 });
  }
  await addTransferMethod(staff);
  await staff.fetch("POST /admin/api/restricted/import", "Name\nPedro Listed");
  const rates = { month: "2026-01", percentByType: {}, countsBonusPlay: true, version: 0 };
  await staff.value("PUT /admin/api/reports/rates", rates);
  await runCommand(["backup", join(scratchFolder(), "site.backup")], site.environment);
}
