import type { MessageDescriptor } from "@lingui/core";
import { msg } from "@lingui/core/macro";
import type { PlinkoRisk } from "#maths/games/plinko/plinko";

export const riskNames: Record<PlinkoRisk, MessageDescriptor> = {
  low: msg`Low risk`,
  medium: msg`Medium risk`,
  high: msg`High risk`,
};
