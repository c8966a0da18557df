import type { Generated, Selectable } from "kysely";
import type { PromotionTranslations } from "#contract/admin/promotions";
import type { Terms } from "#contract/promotions";
import type { DefaultedJson, Json, Tables } from "#platform/database/sql";

declare module "#platform/database/sql" {
  interface Tables {
    promotions: {
      id: Generated<bigint>;
      title: string;
      description: string;
      imageUrl: string | null;
      translations: DefaultedJson<PromotionTranslations>;
      code: string | null;
      enabled: boolean;
      startsAt: Date | null;
      endsAt: Date | null;
      terms: Json<Terms>;
      filterId: bigint | null;
      version: Generated<number>;
    };
  }
}

export type Promotion = Selectable<Tables["promotions"]>;
