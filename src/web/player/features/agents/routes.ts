import { msg } from "@lingui/core/macro";
import { type Feature, lazyPart } from "#player/ui/feature.tsx";
import { ContractCheck } from "./contract-check.tsx";

export default {
  routes: [
    {
      paths: ["/m/agent/team/overview", "/m/agent/:section", "/m/member/agent/:section"],
      title: msg`Agent centre`,
      access: "real-member",
      page: lazyPart(() => import("./agent-page.tsx"), "AgentPage"),
    },
  ],
  slots: { "home-bottom": ContractCheck },
} satisfies Feature;
