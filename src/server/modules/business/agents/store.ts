import type { Generated, Selectable } from "kysely";
import type {
  AgentStatement,
  ContractKind,
  ContractTerms,
  StatementLine,
} from "#contract/commissions";
import type { Json, Tables } from "#platform/database/sql";

declare module "#platform/database/sql" {
  interface Tables {
    teamCalendar: {
      isOnlyRow: Generated<boolean>;
      closedUntil: Date;
      rebatesUntil: Date /** An agent's own bets that settled earlier earned its upline only the difference in rates. */;
      wholeRateSince: Generated<Date>;
    };
    agentContracts: {
      id: Generated<bigint>;
      agentId: bigint;
      /** Null for the house. */
      payerId: bigint | null;
      kind: ContractKind;
      version: number;
      terms: Json<ContractTerms>;
      status: "offered" | "accepted" | "rejected" | "withdrawn" | "replaced";
      offeredAt: Date;
      startsAt: Date | null;
      endsAt: Date | null;
      settledUntil: Date | null;
    };
    agentStatements: {
      id: Generated<bigint>;
      agentId: bigint;
      payerId: bigint | null;
      kind: AgentStatement["kind"];
      startsAt: Date;
      endsAt: Date;
      lines: Json<StatementLine[]>;
      amount: bigint;
      /** The loss that the next period must first make up. */
      carry: bigint;
      status: AgentStatement["status"];
      decidedBy: string | null;
      note: string | null;
    };
  }
}

export type StoredContract = Selectable<Tables["agentContracts"]>;
export type StoredStatement = Selectable<Tables["agentStatements"]>;

export interface Span {
  startsAt: Date;
  endsAt: Date;
}

export interface Paging {
  cursor?: string;
  limit: number;
}

/** The first word of the query keys that an agent's open pages fetch again. */
export const TOPIC = "agent";
