import type { z } from "zod";
import type { RiskKind, riskSchema } from "#contract/admin/risk";
import type { Sql } from "#platform/database/sql";

/** No text here names anyone, so an item needs no change when an account is anonymised. */
export interface Evidence {
  memberIds: string[];
  text: string;
  roundId?: string;
  at?: string;
}

export interface Finding {
  kind: RiskKind;
  memberIds: bigint[];
  summary: string;
  evidence: Evidence[];
}

export interface Search {
  db: Sql;
  rules: z.output<typeof riskSchema>;
  now: Date;
  /** How far back evidence is taken from. */
  since: Date;
  show(amount: bigint): string;
}

export const EVIDENCE_DAYS = 30;
