import type { BodyOf, ReplyOf } from "#contract/endpoint";
import type * as contract from "#contract/profile";
import { api } from "#shared/api.ts";

export function pickAvatar(
  body: BodyOf<typeof contract.pickAvatar>,
): Promise<ReplyOf<typeof contract.pickAvatar>> {
  return api<typeof contract.pickAvatar>("POST /wps/member/info/icon", { body });
}

export function uploadAvatar(
  body: BodyOf<typeof contract.uploadAvatar>,
): Promise<ReplyOf<typeof contract.uploadAvatar>> {
  return api<typeof contract.uploadAvatar>("POST /wps/member/info/icon/photo", { body });
}
