import { z } from "zod";
import { BEACON_CHAINS } from "#maths/beacon";
import { phrase } from "#maths/phrases";
import { endpoint } from "./endpoint.ts";
import { moment } from "./fields.ts";

export const beacon = z.object({
  /** "sandbox" is a demo's stand-in for drand's quicknet. */
  chain: z.enum(BEACON_CHAINS),
  round: z.number(),
  dueAt: moment,
  /** In hex. Null until the round is drawn. */
  signature: z.string().nullable(),
});

export type Beacon = z.output<typeof beacon>;

export const seedPair = z.object({
  serverSeedHash: z.string(),
  /** Null until the pair is rotated out. */
  serverSeed: z.string().nullable(),
  clientSeed: z.string(),
  nonce: z.number(),
  revealedAt: moment.nullable(),
});

export type SeedPair = z.output<typeof seedPair>;

/** The seeds of one round. Its `nonce` is that round's, and only a shared round has a beacon. */
export const roundSeeds = seedPair.extend({ mathsVersion: z.number(), beacon: beacon.nullish() });

export type RoundSeeds = z.output<typeof roundSeeds>;

const seeds = z.object({
  active: seedPair,
  nextServerSeedHash: z.string(),
  revealed: z.array(seedPair),
});

export const readSeeds = endpoint({
  route: "GET /wps/game/seeds",
  summary: "The active seed pair, the next server seed's hash, and the last ten revealed pairs",
  access: "member",
  reply: seeds,
});

export const rotateSeeds = endpoint({
  route: "POST /wps/game/seeds/rotate",
  summary:
    "Reveal the active server seed and start the next, with a chosen or a random client seed",
  access: "member",
  quota: { limit: 30, minutes: 10, per: "caller" },
  body: z.object({
    clientSeed: z
      .string()
      .trim()
      .max(64)
      .regex(/^[ -~]*$/, phrase("may hold only plain letters, digits, spaces and punctuation"))
      .optional(),
  }),
  reply: seeds,
});
