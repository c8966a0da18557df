import { z } from "zod";

/** Why a change is made, for the audit log. */
export const reason = z.string().trim().min(3).max(500);
export const optionalReason = z.string().trim().max(500).optional();

/** The version of the record that the editor started from. Any other is refused as `record_changed`. */
export const version = z.number().int().min(0).max(2_000_000_000);

/** A player is named by the public id. */
export const playerParams = z.object({ id: z.string().max(32) });
export const playerName = z.object({ id: z.string(), username: z.string() });
