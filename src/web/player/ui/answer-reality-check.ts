import type { BodyOf, ReplyOf } from "#contract/endpoint";
import type * as contract from "#contract/protection";
import { api } from "#shared/api.ts";

export function answerRealityCheck(
  body: BodyOf<typeof contract.answerRealityCheck>,
): Promise<ReplyOf<typeof contract.answerRealityCheck>> {
  return api<typeof contract.answerRealityCheck>("POST /wps/member/realityCheck", { body });
}
