import type { Generated, Insertable } from "kysely";
import type { ContentTranslations } from "#contract/admin/content";
import type { Audience, ContentType } from "#contract/content";
import { announceSiteChange } from "#modules/base/settings";
import { type DefaultedJson, inTransaction, type Tables } from "#platform/database/sql";
import { announce } from "#platform/http/live-streams";
import type { Platform } from "#platform/platform";

declare module "#platform/database/sql" {
  interface Tables {
    contents: {
      id: Generated<bigint>;
      type: ContentType;
      groupName: Generated<string>;
      audience: Generated<Audience>;
      title: string;
      body: Generated<string>;
      imageUrl: string | null;
      linkUrl: string | null;
      linkLabel: string | null;
      translations: DefaultedJson<ContentTranslations>;
      sortOrder: Generated<number>;
      startsAt: Date;
      endsAt: Date | null;
      version: Generated<number>;
    };
    contentReads: { memberId: bigint; contentId: bigint };
    languages: {
      code: string;
      name: string;
      published: Generated<boolean>;
      reviewed: Generated<boolean>;
      strings: DefaultedJson<Record<string, string>>;
      version: Generated<number>;
    };
  }
}

export function publishContent(
  platform: Platform,
  items: Insertable<Tables["contents"]>[],
): Promise<void> {
  return inTransaction(platform.db, async (tx) => {
    await tx.insertInto("contents").values(items).execute();
    await announceSiteChange(platform, tx);
    await announce(platform, tx, "everyone", "unread");
  });
}
