import { z } from "zod";
import { CRASH_TARGETS } from "#maths/games/crash/crash";
import { endpoint } from "./endpoint.ts";
import { beacon } from "./fairness.ts";
import { amount, moment, typedAmount } from "./fields.ts";
import { playRound } from "./play.ts";

const roundNumber = z.number().int().min(1).max(2_000_000_000);

const crashRound = z.object({
  round: z.number(),
  state: z.enum(["open", "flying", "crashed", "paid"]),
  closesAt: moment,
  serverSeedHash: z.string(),
  beacon,
  /** Null until the beacon has come. The multiplier is e^(seconds since then ÷ 10). */
  startsAt: moment.nullable(),
  /** This and the server seed are null until it has crashed. */
  crashPoint: z.number().nullable(),
  serverSeed: z.string().nullable(),
  /** After an outage in flight: what each bet that was still riding gets at least. */
  interruptedAt: z.number().nullable(),
});

export type CrashRound = z.output<typeof crashRound>;

const ownBet = z.object({
  betId: z.string(),
  round: z.number(),
  target: z.number(),
  /** By a tap. A bet that reached its target shows that only once it is paid. */
  cashedOutAt: z.number().nullable(),
  status: z.enum(["open", "settled", "refunded", "reversed"]),
  stake: amount,
  payout: amount,
});

export type OwnCrashBet = z.output<typeof ownBet>;

export const readCrash = endpoint({
  route: "GET /wps/crash/view",
  summary: "Crash: its round, its last results and the caller's last bet",
  access: "member",
  poll: true,
  // Maintenance must not keep anyone from a flight that they are on.
  alwaysOpen: true,
  query: z.object({
    seen: z.string().max(40).optional().meta({
      description: "A reply's `stage`. The answer then waits up to 2 s for it to change.",
    }),
  }),
  reply: z.object({
    serverTime: moment,
    stage: z.string(),
    current: crashRound,
    /** Newest first. */
    results: z.array(z.object({ round: z.number(), crashPoint: z.number() })),
    bet: ownBet.nullable(),
  }),
});

export const placeCrashBet = endpoint({
  route: "POST /wps/crash/bets",
  summary: "Bet on the open round of Crash",
  access: "bettor",
  movesMoney: true,
  body: z.object({
    round: roundNumber,
    stake: typedAmount,
    target: z
      .number()
      .min(CRASH_TARGETS.lowest)
      .max(CRASH_TARGETS.highest)
      .multipleOf(0.01)
      .default(CRASH_TARGETS.highest),
  }),
  reply: playRound.reply,
});

export type CrashOrder = z.output<typeof placeCrashBet.body>;

export const cashOut = endpoint({
  route: "POST /wps/crash/cash-out",
  summary:
    "Cash out at the multiplier of the moment that this arrives. It is paid after the crash.",
  access: "member",
  movesMoney: true,
  alwaysOpen: true,
  neverBusy: true,
  body: z.object({ round: roundNumber }),
  reply: z.object({ cashedOutAt: z.number() }),
});
