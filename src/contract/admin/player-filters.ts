import { z } from "zod";
import { endpoint } from "../endpoint.ts";
import { day, recordId, typedAmount } from "../fields.ts";

export const tag = z.string().trim().toLowerCase().min(1).max(24);

/** Each condition that is given must hold. Both ends of a range count. */
export const playerFilter = z
  .object({
    joinedFrom: day,
    joinedTo: day,
    /** All that the player has deposited here. */
    depositsFrom: typedAmount,
    depositsTo: typedAmount,
    /** The last day of play. */
    playedFrom: day,
    playedTo: day,
    /** Has not played for this many days, or never. Unlike a date, it moves with the calendar. */
    idleDays: z.string().regex(/^[1-9]\d{0,3}$/, "must be a number of days from 1 to 9999"),
    /** A VIP level's id. */
    level: z.string().max(64),
    /** The username of an agent, whose whole team matches. */
    agent: z.string().trim().max(64),
    status: z.enum(["active", "break", "restricted", "locked", "closed"]),
    tag,
  })
  .partial();

export type PlayerFilter = z.output<typeof playerFilter>;

const savedFilter = z.object({
  id: z.string(),
  name: z.string(),
  conditions: playerFilter,
  savedBy: z.string(),
});

export type SavedFilter = z.output<typeof savedFilter>;

const viewing = { access: "staff", permission: "players.view" } as const;
const saving = { access: "staff", permission: "players.annotate" } as const;

export const listSavedFilters = endpoint({
  route: "GET /admin/api/player-filters",
  summary: "The saved filters of players, and the VIP levels that a filter can name",
  ...viewing,
  reply: z.object({
    filters: z.array(savedFilter),
    levels: z.array(z.object({ id: z.string(), name: z.string() })),
  }),
});

export const saveFilter = endpoint({
  route: "POST /admin/api/player-filters",
  summary: "Save a filter, which a message or an offer can then take as its audience",
  ...saving,
  body: z.object({ name: z.string().trim().min(1).max(60), conditions: playerFilter }),
  reply: z.object({ id: z.string() }),
});

export const removeFilter = endpoint({
  route: "DELETE /admin/api/player-filters/:id",
  summary:
    "Take a saved filter off the list. A message or an offer that uses it keeps its audience",
  ...saving,
  params: z.object({ id: recordId }),
});

export const countFiltered = endpoint({
  route: "GET /admin/api/player-filters/count",
  summary: "How many real accounts match a filter, and how many of them marketing may reach",
  ...viewing,
  query: playerFilter,
  reply: z.object({ players: z.number(), reachable: z.number() }),
});

export const exportFiltered = endpoint({
  route: "GET /admin/api/player-filters/players.csv",
  summary: "The real accounts that match a filter. Contacts need players.reveal. It is logged",
  ...viewing,
  query: playerFilter,
  produces: "text/csv",
});
