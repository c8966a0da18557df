import type { changePassword, setPasswordByPhone } from "#contract/passwords";
import { api } from "#shared/api.ts";
import type { Status } from "../../session/use-status.ts";
import type { Values } from "./form.tsx";
import { endSmsStep, proofOf } from "./sms-step.ts";

/** The member proves who they are with the old password, or with a grant from logging in. */
export async function savePassword(
  { oldPassword, newPassword = "", confirmNewPassword = "" }: Values,
  passwordGrant?: string,
): Promise<void> {
  const body = { oldPassword, newPassword, confirmNewPassword, passwordGrant };
  await api<typeof changePassword>("PUT /wps/member/password", { body, encrypted: true });
}

export async function savePasswordBySms(status: Status, values: Values): Promise<void> {
  const { newPassword = "", confirmNewPassword = "" } = values;
  const body = { newPassword, confirmNewPassword, ...(await proofOf(status, "reset", values)) };
  await api<typeof setPasswordByPhone>("PUT /wps/member/password/phone", { body, encrypted: true });
  endSmsStep("reset");
}
