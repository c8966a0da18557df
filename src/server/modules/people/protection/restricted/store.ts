import type { Generated } from "kysely";
import type { Match, ScreeningList } from "#contract/admin/protection";
import type { WithDefaults } from "#platform/database/sql";

export interface RestrictedPerson {
  list: ScreeningList;
  fingerprint: string;
  name: string;
  nameKey: string;
  /** Null in an entry from before names were paired, until it has been prepared. */
  namePairs: string[] | null;
  /** As listed, so it may be a placeholder. */
  birthday: string | null;
  /** YYYY or YYYY-MM. */
  partialBirthday: string | null;
  idNumberHash: string | null;
  reference: string;
}

export interface IdForm {
  listedHash: string;
  otherHash: string;
}

declare module "#platform/database/sql" {
  interface Tables {
    restrictedPersons: WithDefaults<RestrictedPerson, "list">;
    restrictedIdForms: IdForm;
    restrictedImports: {
      id: Generated<bigint>;
      list: Generated<ScreeningList>;
      persons: number;
      importedAt: Date;
      importedBy: string;
    };
    restrictedMatches: {
      id: Generated<bigint>;
      list: Generated<ScreeningList>;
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
