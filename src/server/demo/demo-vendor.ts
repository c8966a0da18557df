import { pesos } from "#maths/money";
import { openVendorSession, transact, type WalletCall } from "#modules/products/vendor-games";
import { HOUR, shifted } from "#platform/clock";
import type { Platform } from "#platform/platform";
import { SANDBOX_VENDOR, sandboxGame } from "../adapters/sandbox/vendor.ts";
import { demoMember } from "./demo-members.ts";
import { at, type DemoStep } from "./demo-step.ts";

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
  },
};

async function send(platform: Platform, call: WalletCall): Promise<void> {
  const { verdict } = await transact(platform, call);
  if (verdict !== "ok") throw new Error(`Demo data was refused: ${verdict}`);
}
