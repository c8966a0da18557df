import type { Generated } from "kysely";
import type { Match } from "#contract/admin/protection";

export interface RestrictedPerson {
  fingerprint: string;
  name: string;
  nameKey: string;
  birthday: string | null;
  idNumberHash: string | null;
  reference: string;
}

declare module "#platform/database/sql" {
  interface Tables {
    restrictedPersons: RestrictedPerson;
    restrictedImports: {
      id: Generated<bigint>;
      persons: number;
      importedAt: Date;
      importedBy: string;
    };
    restrictedMatches: {
      id: Generated<bigint>;
      memberId: bigint;
      fingerprint: string;
      listedName: string;
      listedBirthday: string | null;
      reference: string;
      basis: string;
      status: Match["status"];
      foundAt: Date;
      decidedBy: string | null;
      note: string | null;
    };
  }
}
