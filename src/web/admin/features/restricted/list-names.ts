import type { ScreeningList } from "#contract/admin/protection";

export const listNames: Record<ScreeningList, string> = {
  restricted: "Restricted persons",
  sanctioned: "Sanctioned persons",
  exposed: "Politically exposed persons",
};
