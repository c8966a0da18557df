import { defineRefusals } from "#platform/refusal";

export const refuse = defineRefusals({
  payment_not_watched: { status: 404, message: "There is no payment with this reference." },
  report_undecided: {
    status: 422,
    message: "Choose a covered or a suspicious transaction report, and save that first.",
  },
  report_without_payments: {
    status: 422,
    message: "A covered transaction report needs at least one payment.",
  },
  report_without_grounds: {
    status: 422,
    message: "A suspicious transaction report needs its grounds. Write and save them first.",
  },
  report_not_kept: {
    status: 410,
    message: "This case has no report, or its players' details have been removed.",
  },
});
