import { randomUUID } from "node:crypto";
import { pesos } from "#maths/money";
import { inTransaction } from "#platform/database/sql";
import { publish } from "#platform/outbox";
import { PASSWORD, playerOf } from "#test/client";

export function limit(player, kind: string, period: string, amount: string | null) {
  return player.call("PUT /wps/member/limits", { kind, period, amount });
}

export async function limitsOf(player) {
  return (await player.value("GET /wps/member/limits")).limits;
}

export async function publicIdOf(player): Promise<string> {
  return (await player.value("GET /wps/member/info")).id;
}

export async function logInAgain(site, { username }, password = PASSWORD) {
  const login = { type: "username", username, password };
  return playerOf(site.url, await site.visitor.value("POST /wps/session/login", login));
}

export function tryDeposit(player) {
  return player.call("POST /wps/relay/deposits", { method: "sandbox", amount: "100" });
}

/** Millions are more than any deposit method takes, so these arrive as the cashier's event. */
export async function depositMillions(
  site,
  memberId: bigint,
  amount: string,
  at = site.clock.now(),
) {
  const ids = { depositId: randomUUID(), memberId: String(memberId) };
  const event = { ...ids, amount: String(pesos(amount)), at: at.toISOString() };
  await inTransaction(site.db, (tx) => publish(tx, "deposit.paid", event));
  await site.platform.outbox.drain();
}

export async function ownCopy(site, player) {
  const headers = { authorization: `Bearer ${player.session.token}` };
  return (await fetch(`${site.url}/wps/member/data.json`, { headers })).json();
}
