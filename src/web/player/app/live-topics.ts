import type { MemberTopic } from "#contract/live-topics";
import type { POKER_TOPIC } from "#player/session/use-own-seats.ts";
import type { AllHandled } from "#shared/query-keys.ts";
import type { AGENT_TOPIC } from "../features/agents/agent-queries.ts";
import type { CASES_TOPIC } from "../features/cases/use-cases.ts";
import type { REWARDS_TOPIC } from "../features/promotions/use-rewards.ts";
import type { MEMBER_TOPIC, WALLET_TOPIC } from "../session/use-member.ts";
import type { SITE_TOPIC } from "../session/use-status.ts";
import type { UNREAD_TOPIC } from "../session/use-unread.ts";

/** Each of these starts its file's query keys. A topic that no query hears does not compile. */
export type HeardTopic = AllHandled<
  MemberTopic,
  | typeof AGENT_TOPIC
  | typeof CASES_TOPIC
  | typeof MEMBER_TOPIC
  | typeof POKER_TOPIC
  | typeof REWARDS_TOPIC
  | typeof SITE_TOPIC
  | typeof UNREAD_TOPIC
  | typeof WALLET_TOPIC
>;
