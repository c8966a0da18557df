import type { MemberTopic, StaffTopic } from "#contract/live-topics";

/** First words of keys that the server never announces: only the page itself refreshes them. */
type QuietSubject =
  | "agents"
  | "aggregators"
  | "audit"
  | "broadcasts"
  | "captcha"
  | "catalog"
  | "content"
  | "crash"
  | "dashboard"
  | "desk"
  | "favourite-ids"
  | "harm"
  | "identity-check"
  | "integrations"
  | "languages"
  | "launch"
  | "lottery"
  | "lottery frame"
  | "markdown"
  | "my-games"
  | "open round"
  | "players"
  | "poker hands"
  | "promotions"
  | "proof"
  | "recipients"
  | "reports"
  | "returns"
  | "risk"
  | "rounds"
  | "sandbox-inbox"
  | "sandbox-payment"
  | "seeds"
  | "session"
  | "settings"
  | "speed"
  | "sports"
  | "staff"
  | "winners";

/** A query key's first word. The list is closed, so that a misspelt topic does not compile. */
export type Subject = MemberTopic | StaffTopic | QuietSubject;

/** Compiles only if every topic is among the subjects. The error names those left out. */
export type AllHandled<Topic extends Handled, Handled extends Subject> = Topic;

declare module "@tanstack/react-query" {
  interface Register {
    queryKey: readonly [Subject, ...unknown[]];
  }
}
