import type { Generated } from "kysely";

declare module "#platform/database/sql" {
  interface Tables {
    seedPairs: {
      id: Generated<bigint>;
      memberId: bigint;
      state: SeedState;
      sealedServerSeed: string;
      serverSeedHash: string;
      clientSeed: string | null;
      nonce: Generated<number>;
      revealedAt: Date | null;
    };
  }
}

/** A pair waits as `next` with its hash on show, is played as `active`, and ends `revealed`. */
export type SeedState = "next" | "active" | "revealed";
