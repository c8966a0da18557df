import { z } from "zod";
import type { Bank } from "#modules/business/cashier";
import { type Connection, callXendit, wireAmount } from "./client.ts";

/** One that is absent or beyond any real amount is left for Xendit to judge. */
const limit = wireAmount.nullable().catch(null);

const channels = z.array(
  z.object({
    channel_code: z.string().min(1).max(100),
    channel_category: z.string(),
    currency: z.string(),
    channel_name: z.string().min(1),
    amount_limits: z.object({ minimum: limit, maximum: limit }).nullish(),
  }),
);

export async function listBanks(connection: Connection): Promise<Bank[]> {
  const path = "/payouts_channels?currency=PHP&channel_category=BANK";
  return channels
    .parse(await callXendit(connection, path))
    .filter((channel) => channel.channel_category === "BANK" && channel.currency === "PHP")
    .map(({ channel_code, channel_name, amount_limits }) => ({
      code: channel_code,
      name: channel_name.slice(0, 100),
      minimum: amount_limits?.minimum ?? null,
      maximum: amount_limits?.maximum || null,
    }));
}
