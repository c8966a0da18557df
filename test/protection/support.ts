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
