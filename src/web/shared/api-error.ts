import type { Failure } from "#contract/endpoint";

export const GATE_REFUSALS = ["under_maintenance", "region_restricted", "site_not_open"];

export class ApiError extends Error {
  /** The status is 0 when no reply came. */
  constructor(
    readonly status: number,
    readonly failure: Omit<Failure, "success">,
  ) {
    super(failure.message);
  }

  /** The call may or may not have taken effect, so only a retry with the same key can tell. */
  get isUncertain(): boolean {
    return this.status === 0 || this.status >= 500;
  }

  /** The call was stopped at the door, which says nothing about an earlier try with its key. */
  get isTurnedAway(): boolean {
    return this.status === 401 || GATE_REFUSALS.includes(this.failure.errorCode);
  }
}

export function noReply(): ApiError {
  return new ApiError(0, { errorCode: "no_reply", message: "No reply" });
}
