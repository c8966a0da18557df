export { type Bettor, type BettorChecks, loadBettors } from "./bettors.ts";
export { createMember, type NewMember, readNewUsername } from "./create-member.ts";
export type { MemberCaller } from "./guards.ts";
export { tellMember } from "./live-updates.ts";
export { mountMembers } from "./routes.ts";
export { checkNewPassword, MemberType } from "./rules.ts";
export { startSession } from "./sessions.ts";
export { findMemberByUsername, type Member, readMember, savePasswordHash } from "./store.ts";
