import { z } from "zod";
import { BEACON_CHAINS } from "#maths/beacon";
import type { HandProof } from "#maths/proofs/hand-proof";
import type { RoundProof } from "#maths/proofs/round-proof";
import { cards } from "./dealt-hand.ts";
import { endpoint } from "./endpoint.ts";
import { amount, moment, recordId } from "./fields.ts";
import { tongitsRecord } from "./tongits.ts";

export const LARGEST_PROOF_MEGABYTES = 10;

const seed = z.string().max(200);
const round = z.coerce.number<number | string>().int().min(0).max(2_000_000_000);
const name = z.string().max(100);

const roundProof = z.object({
  kind: z.literal("round"),
  game: name,
  mathsVersion: z.number().int().min(1),
  serverSeedHash: seed,
  serverSeed: seed,
  clientSeed: seed,
  nonce: z.number().int().min(0),
  shared: z
    .object({
      name,
      closesAt: moment,
      drawsAt: moment.optional(),
      drawn: z.unknown().optional(),
      beacon: z
        .object({ chain: z.enum(BEACON_CHAINS), round: z.number().int().min(1), signature: seed })
        .optional(),
      betIds: z.string().optional(),
    })
    .optional(),
  bet: z
    .object({
      id: name,
      stake: amount,
      payout: amount,
      choice: z.unknown().optional(),
      outcome: z.unknown().optional(),
    })
    .optional(),
}) satisfies z.ZodType<RoundProof>;

const holdemRecord = z.object({
  kind: z.literal("holdem"),
  board: cards,
  holeCards: z.array(cards.nullable()),
});

export const handProof = z.object({
  kind: z.literal("hand"),
  handId: name,
  deckHash: seed,
  commitments: z.array(seed).max(52),
  openings: z.array(z.object({ place: z.number(), card: name, salt: seed })).max(52),
  /** In the order of the hand's players. Null for one who pledged nothing. */
  seeds: z.array(z.object({ pledge: seed, seed: seed.nullable() }).nullable()).max(6),
  play: z.discriminatedUnion("kind", [holdemRecord, tongitsRecord]),
  /** Added by the browser that played the hand. */
  ownNote: z.object({ seed, place: z.number(), pledges: z.array(seed.nullable()) }).optional(),
}) satisfies z.ZodType<HandProof>;

/** A proof file holds one of these, as JSON. */
export const proofFile = z.discriminatedUnion("kind", [roundProof, handProof]);

export type Proof = z.output<typeof proofFile>;

const inPublic = { access: "public", quota: { per: "address", setting: "checks" } } as const;

export const proveOwnRound = endpoint({
  route: "GET /wps/member/records/bets/:roundId/proof",
  summary: "The proof file of one of the member's rounds, once its server seed is revealed",
  access: "member",
  params: z.object({ roundId: recordId }),
  reply: roundProof,
});

export const proveSharedRound = endpoint({
  route: "GET /wps/tables/:gameId/rounds/:round/proof",
  summary: "The proof file of a table's paid round",
  ...inPublic,
  params: z.object({
    gameId: name,
    round,
  }),
  reply: roundProof,
});

export const proveLotteryDraw = endpoint({
  route: "GET /lgw/draws/proof",
  summary: "The proof file of a seeded lottery draw",
  ...inPublic,
  query: z.object({ gameId: name, issue: name }),
  reply: roundProof,
});

export const proveCrash = endpoint({
  route: "GET /wps/crash/rounds/:round/proof",
  summary: "The proof file of a round of Crash that has crashed",
  ...inPublic,
  params: z.object({ round }),
  reply: roundProof,
});
