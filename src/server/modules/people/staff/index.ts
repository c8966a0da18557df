export { addStaff, addStaffWithTotp, checkNewStaff, createPassword } from "./add-staff.ts";
export { addApiKey } from "./api-keys.ts";
export { checkAssignee, staffWhoMay } from "./assignees.ts";
export { setStaffPassword } from "./change-staff.ts";
export type { StaffCaller } from "./guard.ts";
export { mountStaff } from "./mount.ts";
export { isStrongPassword } from "./rules.ts";
