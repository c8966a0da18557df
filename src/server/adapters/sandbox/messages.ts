import type { Generated } from "kysely";
import type { ReplyOf } from "#contract/endpoint";
import * as contract from "#contract/sandbox-accounts";
import type { SmsSender } from "#modules/base/codes";
import { readNumber } from "#modules/people/members";
import { DAY, shifted } from "#platform/clock";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { isRefusal } from "#platform/refusal";

type Channel = "sms" | "email";

declare module "#platform/database/sql" {
  interface Tables {
    sandboxMessages: {
      id: Generated<bigint>;
      channel: Channel;
      recipient: string;
      text: string;
      sentAt: Date;
    };
  }
}

const SHOWN = 50;

/** Stands where an SMS provider or a mail server would. Messages are kept for a day. */
export function sandboxSender({ db, clock }: Platform, channel: Channel): SmsSender {
  return async ({ to, text }) => {
    const sentAt = clock.now();
    await db.deleteFrom("sandboxMessages").where("sentAt", "<", shifted(sentAt, -DAY)).execute();
    await db
      .insertInto("sandboxMessages")
      .values({ channel, recipient: to, text, sentAt })
      .execute();
  };
}

export function mountSandboxInbox(router: Router, platform: Platform): void {
  router.route(contract.readSandboxSms, ({ query }) => {
    // An unescaped plus arrives as a space.
    const typed = query.to?.replace(/^ /, "+");
    const number = readNumber(platform, { mobileNum: typed });
    return listMessages(platform, "sms", isRefusal(number) ? typed : number);
  });

  router.route(contract.readSandboxEmail, ({ query }) =>
    listMessages(platform, "email", query.to?.trim().toLowerCase().replaceAll(" ", "+")),
  );
}

async function listMessages(
  { db }: Platform,
  channel: Channel,
  to?: string,
): Promise<ReplyOf<typeof contract.readSandboxSms>> {
  const all = db.selectFrom("sandboxMessages").selectAll().where("channel", "=", channel);
  const rows = await (to ? all.where("recipient", "=", to) : all)
    .orderBy("id", "desc")
    .limit(SHOWN)
    .execute();
  const messages = rows.map(({ id, recipient, text, sentAt }) => ({
    id: String(id),
    to: recipient,
    text,
    sentAt: sentAt.toISOString(),
  }));
  return { messages };
}
