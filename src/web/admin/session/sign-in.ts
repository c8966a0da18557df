import type * as contract from "#contract/admin/session";
import type { BodyOf, ReplyOf } from "#contract/endpoint";
import { api } from "#shared/api.ts";

export function changeOwnPassword(
  body: BodyOf<typeof contract.changeOwnPassword>,
): Promise<ReplyOf<typeof contract.changeOwnPassword>> {
  return api<typeof contract.changeOwnPassword>("PUT /admin/api/account/password", { body });
}

export function signIn(
  body: BodyOf<typeof contract.signIn>,
): Promise<ReplyOf<typeof contract.signIn>> {
  return api<typeof contract.signIn>("POST /admin/api/session", { body });
}

export function startTotp(): Promise<ReplyOf<typeof contract.startTotp>> {
  return api<typeof contract.startTotp>("POST /admin/api/account/totp");
}

export function confirmTotp(
  body: BodyOf<typeof contract.confirmTotp>,
): Promise<ReplyOf<typeof contract.confirmTotp>> {
  return api<typeof contract.confirmTotp>("PUT /admin/api/account/totp", { body });
}

export function forgetTotp(body: BodyOf<typeof contract.forgetTotp>): Promise<null> {
  return api<typeof contract.forgetTotp>("POST /admin/api/account/totp/forget", { body });
}
