export { addStaff, addStaffWithTotp, createPassword } from "./add-staff.ts";
export { mountStaff } from "./admin-routes.ts";
export { checkAssignee, staffWhoMay } from "./assignees.ts";
export { setStaffPassword } from "./change-staff.ts";
export type { StaffCaller } from "./guard.ts";
export { isStrongPassword } from "./rules.ts";
