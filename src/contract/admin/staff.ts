import { z } from "zod";
import { endpoint } from "../endpoint.ts";
import { moment, recordId } from "../fields.ts";
import { type Permission, permissions } from "../permissions.ts";
import { optionalReason, reason, version } from "./fields.ts";

const roleName = z
  .string()
  .trim()
  .toLowerCase()
  .regex(/^[a-z][a-z0-9 -]{1,29}$/, "must have 2 to 30 letters, digits, spaces or hyphens");

const staffMember = z.object({
  id: z.string(),
  username: z.string(),
  role: z.string(),
  active: z.boolean(),
  hasTotp: z.boolean(),
  lastLoginAt: moment.nullable(),
  version: z.number(),
});

const role = z.object({ name: z.string(), permissions: z.array(z.string()), version: z.number() });

export type StaffMember = z.output<typeof staffMember>;
export type Role = z.output<typeof role>;

const managing = { access: "staff", permission: "staff.manage" } as const;
const params = z.object({ id: recordId });
const temporaryPassword = z.object({ temporaryPassword: z.string() });

export const listStaff = endpoint({
  route: "GET /admin/api/staff",
  summary: "Every staff account (at most 500) and role (at most 50)",
  ...managing,
  reply: z.object({ staff: z.array(staffMember), roles: z.array(role) }),
});

export const addStaff = endpoint({
  route: "POST /admin/api/staff",
  summary: "Add a staff account, with a password that must be changed at its first sign-in",
  ...managing,
  body: z.object({ username: z.string().max(64), role: roleName }),
  reply: temporaryPassword,
});

export const changeStaff = endpoint({
  route: "PUT /admin/api/staff/:id",
  summary: "Change a staff account's role, or remove its access",
  ...managing,
  params,
  body: z.object({ role: roleName, active: z.boolean(), version, reason: optionalReason }),
});

export const resetStaffAccess = endpoint({
  route: "POST /admin/api/staff/:id/reset",
  summary: "Give a staff account a temporary password, and forget its authenticator",
  ...managing,
  params,
  body: z.object({ reason }),
  reply: temporaryPassword,
});

export const saveRole = endpoint({
  route: "PUT /admin/api/roles",
  summary: "Change a role's permissions, or with version 0 create the role",
  ...managing,
  body: z.object({
    name: roleName,
    permissions: z.array(z.enum(Object.keys(permissions) as Permission[])).max(100),
    version,
    reason: optionalReason,
  }),
});
