import type { z } from "zod";
import type { Permission } from "./permissions.ts";

/**
 * Who may call a route. The router enforces it before it reads the body.
 *
 * - public: no session is read.
 * - anyone: a visitor or a member; the session is read when one is sent.
 * - member: any logged-in player, trial users included.
 * - real-member: a member with a real account.
 * - bettor: a member whose session `wagers` checks inside the bet's own transaction.
 * - staff: a signed-in staff account whose role holds the route's `permission`.
 * - monitor: this machine, or a caller with the metrics token.
 */
export type Access =
  "public" | "anyone" | "member" | "real-member" | "bettor" | "staff" | "monitor";

/** Thousands of players can share an address, so what an address may do is a setting. */
export type AddressQuota =
  "requests" | "failedLogins" | "signUps" | "codes" | "recoveries" | "checks";

export type Quota =
  /** For each member or staff account. A caller who is neither is counted by address. */
  | { per: "caller"; limit: number; minutes: number }
  | { per: "address"; setting: AddressQuota }
  /** A call by which players protect themselves is never turned away. */
  | { per: "nobody" };

export interface Endpoint {
  route: `${"GET" | "POST" | "PUT" | "PATCH" | "DELETE"} /${string}`;
  summary: string;
  access: Access;
  /** What a staff route needs. "own-account" admits any signed-in staff. */
  permission?: Permission | "own-account";
  params?: z.ZodType;
  query?: z.ZodType;
  body?: z.ZodType;
  /** The `value` of a successful reply. Fields that it does not name are never sent. */
  reply?: z.ZodType;
  /** The media type of a reply that has no envelope. */
  produces?: string;
  /** The call moves money, so it needs an Idempotency-Key header. */
  movesMoney?: true;
  /** The body holds a password, so it travels as an encrypted payload. */
  encrypted?: true;
  /**
   * The header in which a vendor signs the body. The route gets the raw bytes, and checks them and
   * reads `body` itself. No limit by address applies, since one vendor calls for all its players.
   */
  signatureHeader?: string;
  /** The call is made in the background, so it does not keep a session alive. */
  poll?: true;
  /** The call keeps working during maintenance and from a restricted region, as staff calls do. */
  alwaysOpen?: true;
  /** The call is served even when the process refuses others as too many. */
  neverBusy?: true;
  /** A closed account that still holds money may call it. */
  leadsToWithdrawal?: true;
  /** The largest body in bytes, where the default of 16 kB does not fit. */
  bodyLimit?: number;
  quota?: Quota;
}

export function endpoint<const Definition extends Endpoint>(definition: Definition): Definition {
  return definition;
}

export type ReplyOf<Definition extends Endpoint> = Definition["reply"] extends z.ZodType
  ? z.output<Definition["reply"]>
  : null;

/** The rows of a reply that is one page of a list. */
export type RowsOf<Definition extends Endpoint> =
  ReplyOf<Definition> extends { list: infer Rows } ? Rows : never;

export type ParamsOf<Definition extends Endpoint> = z.input<Definition["params"]>;
export type QueryOf<Definition extends Endpoint> = z.input<Definition["query"]>;
export type BodyOf<Definition extends Endpoint> = z.input<Definition["body"]>;

export interface Failure {
  success: false;
  errorCode: string;
  message: string;
  field?: string;
  /** Facts that a program can act on. Amounts are decimal strings. */
  data?: Record<string, unknown>;
  /** The message's placeholders as they are shown, for translating it. */
  values?: Record<string, string>;
}
