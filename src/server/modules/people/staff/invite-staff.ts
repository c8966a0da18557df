import type { z } from "zod";
import type * as staff from "#contract/admin/staff";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import { isRefusal } from "#platform/refusal";
import { addStaff, createPassword, findRole } from "./add-staff.ts";
import type { StaffCaller } from "./guard.ts";
import { checkWithinOwnRole } from "./roles.ts";

/** Adds an account with a password that its owner must change at once. */
export async function inviteStaff(
  platform: Platform,
  caller: StaffCaller,
  body: z.output<typeof staff.addStaff.body>,
): Promise<{ temporaryPassword: string } | Refusal> {
  const role = await findRole(platform.db, body.role);
  if (isRefusal(role)) return role;
  const password = createPassword();
  const refusal =
    checkWithinOwnRole(caller, role) ??
    (await addStaff(platform, caller, { ...body, password }, { mustChangePassword: true }));
  return refusal ?? { temporaryPassword: password };
}
