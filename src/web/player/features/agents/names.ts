import type { MessageDescriptor } from "@lingui/core";
import { msg } from "@lingui/core/macro";
import type { AgentStatement, ContractKind } from "#contract/commissions";

export const OVERVIEW = "/m/agent/team/overview";
export const INVITE = "/m/agent/invite";
export const MEMBERS = "/m/agent/members";

export const contractPaths: Record<ContractKind, string> = {
  daily: "/m/member/agent/getSalaryContract",
  dividend: "/m/member/agent/getDevidendContract",
  hourly: "/m/member/agent/getHourContract",
};

/** In the order in which the home page asks about them. */
export const CONTRACT_KINDS: ContractKind[] = ["daily", "dividend", "hourly"];

export const kindNames: Record<AgentStatement["kind"], MessageDescriptor> = {
  rebate: msg`Rebate`,
  daily: msg`Daily salary`,
  hourly: msg`Hourly salary`,
  dividend: msg`Dividend`,
  correction: msg`Dividend correction`,
};
