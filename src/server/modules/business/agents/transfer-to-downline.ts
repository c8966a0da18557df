import type { transferDownline } from "#contract/agents";
import type { BodyOf, ReplyOf } from "#contract/endpoint";
import { wholePesos } from "#maths/money";
import { settingsOf } from "#modules/base/settings";
import { sendTransfer } from "#modules/business/cashier";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { refuse } from "./refusals.ts";
import { agentSettings } from "./settings.ts";
import { findDirectDownline } from "./tree.ts";

export async function transferToDownline(
  platform: Platform,
  senderId: bigint,
  request: BodyOf<typeof transferDownline> & { amount: string; retryKey: string },
): Promise<ReplyOf<typeof transferDownline> | Refusal> {
  const receiver = await findDirectDownline(platform.db, senderId, request.username);
  if (isRefusal(receiver)) return receiver;
  if (receiver.termsVersion === null) return refuse("downline_not_activated");
  const largest = wholePesos(settingsOf(platform, agentSettings).largestTransfer);
  return sendTransfer(platform, { ...request, senderId, receiverId: receiver.id, largest });
}
