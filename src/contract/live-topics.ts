/**
 * What the server can say has changed. A browser that hears a topic fetches again every query
 * whose key starts with it, so each bundle's `app/live-topics.ts` must name a query for each.
 */
export type MemberTopic =
  "agent" | "cases" | "member" | "poker" | "rewards" | "site" | "unread" | "wallet";

export type StaffTopic = "alerts" | "cases" | "chat" | "identity" | "payments" | "restricted";

/** Anything may have changed. */
export const EVERY_TOPIC = "*";

/** One member, or every member. */
export type MemberAudience = `member:${bigint}` | "everyone";

export type TopicFor<Audience> =
  (Audience extends "staff" ? StaffTopic : MemberTopic) | typeof EVERY_TOPIC;
