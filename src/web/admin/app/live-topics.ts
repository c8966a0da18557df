import type { StaffTopic } from "#contract/live-topics";
import type { AllHandled } from "#shared/query-keys.ts";
import type { ALERTS_TOPIC } from "../features/alerts/use-alerts.ts";
import type { IDENTITY_TOPIC } from "../features/identity/use-identity.ts";
import type { PAYMENTS_TOPIC } from "../features/payments/use-deposits.ts";
import type { PRIVACY_TOPIC } from "../features/privacy/use-privacy.ts";
import type { RESTRICTED_TOPIC } from "../features/restricted/use-restricted.ts";
import type { CASES_TOPIC } from "../features/support/use-cases.ts";
import type { CHAT_TOPIC } from "../features/support/use-chats.ts";

/** Each of these starts its file's query keys. A topic that no query hears does not compile. */
export type HeardTopic = AllHandled<
  StaffTopic,
  | typeof ALERTS_TOPIC
  | typeof CASES_TOPIC
  | typeof CHAT_TOPIC
  | typeof IDENTITY_TOPIC
  | typeof PAYMENTS_TOPIC
  | typeof PRIVACY_TOPIC
  | typeof RESTRICTED_TOPIC
>;
