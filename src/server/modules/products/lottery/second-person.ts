import type { Numbers } from "#maths/lottery/plays";
import { type Approval, givingOrTaking } from "#modules/base/approvals";
import { refuse } from "./refusals.ts";

export const enteringResult: Approval<{ numbers: Numbers }> = {
  kind: "draw_result",
  ownRefusal: refuse("result_needs_second_person"),
  absentRefusal: refuse("result_not_entered"),
};

/** It gives back the stakes of tickets that may be known to have lost. */
export const cancellingDraw: Approval<object> = {
  kind: "draw_cancellation",
  threshold: givingOrTaking,
};
