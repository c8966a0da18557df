/** Everything that a staff role can be allowed to do. */
export const permissions = {
  "dashboard.view": "See the dashboard",
  "players.view": "Search for and see players",
  "players.reveal": "See phone numbers and identity data",
  "players.annotate": "Add notes and tags, and send messages",
  "players.restrict": "Lock, freeze, force a password change and end sessions",
  "players.protect": "Lower a player's limits, exclude them, and reopen a closed account",
  "players.correct": "Correct a date of birth",
  "players.import":
    "Import players with their balances, approve someone else's import, and undo one",
  "balances.adjust": "Adjust a balance",
  "balances.approve": "Approve someone else's large adjustment",
  "compliance.identity": "Review identity checks, with their photos",
  "compliance.restricted": "Import restricted, sanctioned and exposed persons, and review matches",
  "compliance.alerts": "Work on compliance alerts",
  "compliance.harm": "Work on players who show signs of harm",
  "compliance.risk": "Work on the risk queue, and set a player's sports stake factor",
  "compliance.cases": "Work on compliance cases, see risk ratings, and export reports and dossiers",
  "compliance.privacy": "Answer privacy requests, export a player's copy, and place legal holds",
  "payments.view": "See deposits, withdrawals, reconciliation and the payments report",
  "payments.work": "Decide and pay deposits and withdrawals, and waive the staked-once condition",
  "payments.manage": "Change payment methods, issue vouchers, free a claim and reverse a payout",
  "site.view": "See the site's settings",
  "site.edit": "Change the site's settings, its languages and the regulator's rates",
  "content.view": "See banners, pop-ups and announcements",
  "content.edit": "Publish banners, pop-ups, announcements and inbox messages",
  "catalog.view": "See vendors and games",
  "catalog.edit": "Change and import vendors and games",
  "lottery.view": "See lottery draws, exposure, schedules and prices",
  "lottery.edit": "Change lottery schedules, limits and prices",
  "lottery.results": "Enter and confirm official results, and cancel draws",
  "sports.view": "See fixtures, prices and liability",
  "sports.edit": "Add, import, price and suspend fixtures, and cap their liability",
  "sports.results": "Enter and confirm scores, and void matches",
  "poker.view": "See poker tables, seats and finished hands",
  "poker.edit": "Add, change, open and close poker tables",
  "rounds.view": "Look up and replay rounds",
  "rounds.void": "Void a round, and close a vendor's stuck bet",
  "promotions.view": "See promotions and players' rewards",
  "promotions.edit": "Add and change promotions",
  "promotions.decide": "Approve and reject applications and referrals",
  "agents.view": "See agents, their contracts and statements",
  "agents.edit": "Appoint agents, move members, set rates and offer contracts",
  "agents.approve": "Approve and reject agents' statements",
  "support.view": "Read chats, feedback and cases",
  "support.work": "Answer chats, feedback and cases",
  "support.recover": "Replace a phone or reset a password after an identity check",
  "reports.view": "See and export reports",
  "reports.sign": "Sign a month's statement off, as one of two people",
  "audit.view": "Read the audit log",
  "integrations.view": "Read the business events, and see webhooks and API keys",
  "integrations.manage": "Make and revoke API keys, and change webhooks",
  "staff.manage": "Manage staff accounts, roles and the threshold for a second person",
} as const;

export type Permission = keyof typeof permissions;

/** Nobody can act on what they cannot see, so an action brings its "see" permission with it. */
export function withViews(held: readonly string[]): Permission[] {
  const views = held.map((permission) =>
    permission.replace(/^balances\./, "players.").replace(/\..*/, ".view"),
  );
  const every = Object.keys(permissions) as Permission[];
  return every.filter((permission) => held.includes(permission) || views.includes(permission));
}

/** With these a script could make its own second approver, or outlive its key. */
export const PERMISSIONS_OF_PEOPLE: Permission[] = ["staff.manage", "integrations.manage"];
