import { pesos } from "#maths/money";
import { endRound } from "#modules/business/corrections";
import { openVendorSession, transact, type WalletCall } from "#modules/products/vendor-games";
import { HOUR, shifted } from "#platform/clock";
import type { Platform } from "#platform/platform";
import { SANDBOX_VENDOR, sandboxGame } from "../adapters/sandbox/vendor.ts";
import { payDemoDeposit } from "./demo-deposit.ts";
import { demoMember } from "./demo-members.ts";
import { at, type DemoStep, demoAuthor } from "./demo-step.ts";

/** The last round gets no result, so that staff have a stuck one. */
const endings = ["win", "loss", "rollback", "none"] as const;

export const demoVendorRounds: DemoStep = {
  name: "the sandbox vendor's rounds",
  async run(present) {
    const platform = at(present, shifted(present.clock.now(), -3 * HOUR));
    const { id: memberId, publicId: playerId } = await demoMember(platform, "demo_01");
    const token = await openVendorSession(platform, SANDBOX_VENDOR, { memberId, sessionId: null });
    const { currency } = platform.config;
    const session = { aggregator: SANDBOX_VENDOR, gameCode: sandboxGame.code, playerId, token };

    for (const [place, ending] of endings.entries()) {
      const round = `demo-${place + 1}`;
      const bet = { ...session, round, currency, transactionId: `${round}-bet` };
      const stake = { amount: pesos("20"), isFree: false, isPromotion: false };
      await send(platform, { ...bet, ...stake, kind: "bet", closesRound: false });

      const ids = { transactionId: `${round}-${ending}`, referenceId: bet.transactionId };
      const result = { ...bet, ...ids, closesRound: true };
      const amount = pesos(ending === "win" ? "40" : "0");
      if (ending === "rollback") await send(platform, { ...result, kind: "rollback" });
      else if (ending !== "none") await send(platform, { ...result, kind: "win", amount });
    }
    await askForVoid(platform, memberId, { ...session, currency });
  },
};

/** A lost bet above the threshold, whose void waits for a second person. */
async function askForVoid(
  platform: Platform,
  memberId: bigint,
  session: Pick<WalletCall, "aggregator" | "gameCode" | "playerId" | "token"> & {
    currency: string;
  },
): Promise<void> {
  const transactionId = "demo-void-bet";
  await payDemoDeposit(platform, { memberId, amount: "5500", retryKey: "demo void" });
  const stake = { amount: pesos("5500"), isFree: false, isPromotion: false, closesRound: true };
  await send(platform, { ...session, ...stake, transactionId, kind: "bet", round: "demo-void" });
  const { roundId } = await platform.db
    .selectFrom("vendorTransactions")
    .select("roundId")
    .where((where) => where.and({ aggregator: SANDBOX_VENDOR, transactionId }))
    .$narrowType<{ roundId: bigint }>()
    .executeTakeFirstOrThrow();
  const reason = "Demo: the vendor reports a fault in this round";
  // If the step is running again, the void already waits and this is refused.
  await endRound(platform, demoAuthor(platform), { id: roundId, action: "void", reason });
}

async function send(platform: Platform, call: WalletCall): Promise<void> {
  const { verdict } = await transact(platform, call);
  if (verdict !== "ok") throw new Error(`Demo data was refused: ${verdict}`);
}
