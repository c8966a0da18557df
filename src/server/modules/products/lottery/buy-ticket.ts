import type { Order, Ticket } from "#contract/lottery";
import { sumOf } from "#maths/money";
import { memberCaller, retryOf } from "#modules/base/ledger";
import { placeBet } from "#modules/betting/wagers";
import { gameUnavailable } from "#modules/people/catalogue";
import type { Bettor } from "#modules/people/members";
import { column } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { kindOf } from "./line-up.ts";
import { choosePrizeModes } from "./prize-mode.ts";
import { readLines } from "./read-lines.ts";
import { readTicket } from "./read-tickets.ts";
import { ticketSales } from "./sell-tickets.ts";

export async function buyTicket(
  platform: Platform,
  bettor: Bettor,
  order: Order,
  retryKey: string,
): Promise<(Ticket & { sumBalance: string }) | Refusal> {
  const { gameId, issue } = order;
  const kind = kindOf(gameId);
  if (!kind) return gameUnavailable();
  const lines = readLines(platform, kind, order.lines);
  if (isRefusal(lines)) return lines;
  const modeOf = await choosePrizeModes(platform, order.prizeMode);
  if (isRefusal(modeOf)) return modeOf;

  const picks = lines.map(({ play, pick, stake }) => [play.code, pick, stake]);
  const fields = [gameId, issue, order.prizeMode?.toLowerCase(), picks];
  const receipt = await placeBet(platform, ticketSales, {
    bettor,
    gameId,
    stake: sumOf(column(lines, "stake")),
    retry: retryOf(memberCaller(bettor.memberId), retryKey, "lottery order", fields),
    details: { issue, prizeMode: modeOf(kind), lines },
  });
  if (isRefusal(receipt)) return receipt;
  const ticket = await readTicket(platform, BigInt(receipt.roundId));
  return { ...ticket, sumBalance: receipt.sumBalance };
}
