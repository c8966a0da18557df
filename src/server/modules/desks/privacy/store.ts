import type { Generated } from "kysely";
import type { PrivacyRequest } from "#contract/privacy";
import { defineRefusals } from "#platform/refusal";

declare module "#platform/database/sql" {
  interface Tables {
    legalHolds: { memberId: bigint; reason: string; placedBy: string; placedAt: Date };
    privacyRequests: {
      id: Generated<bigint>;
      memberId: bigint;
      kind: PrivacyRequest["kind"];
      detail: string;
      loggedBy: string | null;
      receivedAt: Date;
      dueOn: string;
      status: PrivacyRequest["status"];
      answer: string | null;
      answeredBy: string | null;
      answeredAt: Date | null;
    };
  }
}

export const refuse = defineRefusals({
  privacy_request_not_open: {
    status: 409,
    message: "There is no such request, or it has its answer.",
  },
  privacy_request_in_future: {
    status: 422,
    field: "receivedOn",
    message: "A request cannot have arrived after today.",
  },
  already_anonymised: { status: 409, message: "This account is anonymised already." },
});
