import { randomUUID } from "node:crypto";
import { pesos } from "#maths/money";
import { PASSWORD, playerOf } from "#test/client";
import { payDemoDeposit } from "../../src/server/demo/demo-deposit.ts";
import { at } from "../../src/server/demo/demo-step.ts";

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

/** Millions are more than the sandbox takes at first. */
export async function depositMillions(
  site,
  memberId: bigint,
  amount: string,
  moment = site.clock.now(),
) {
  await site.db
    .updateTable("paymentMethods")
    .set({ maximum: pesos(10_000_000) })
    .where("code", "=", "sandbox")
    .execute();
  await payDemoDeposit(at(site.platform, moment), { memberId, amount, retryKey: randomUUID() });
  await site.platform.outbox.drain();
}

export async function ownCopy(site, player) {
  const headers = { authorization: `Bearer ${player.session.token}` };
  return (await fetch(`${site.url}/wps/member/data.json`, { headers })).json();
}
