/** Everything that a staff role can be allowed to do. */
export const permissions = {
  "dashboard.view": "See the dashboard",
  "players.view": "Search for and see players",
  "players.reveal": "See phone numbers and identity data",
  "players.annotate": "Add notes and tags, and send messages",
  "players.restrict": "Lock, freeze, force a password change and end sessions",
  "balances.adjust": "Adjust a balance",
  "balances.approve": "Approve someone else's large adjustment",
  "compliance.identity": "Review identity checks, with their photos",
  "compliance.restricted": "Import restricted persons and review matches",
  "compliance.alerts": "Work on compliance alerts",
  "site.view": "See the site's settings",
  "site.edit": "Change the site's settings",
  "content.view": "See banners, pop-ups and announcements",
  "content.edit": "Publish banners, pop-ups, announcements and inbox messages",
  "catalog.view": "See vendors and games",
  "catalog.edit": "Change and import vendors and games",
  "support.view": "Read chats, feedback and cases",
  "support.work": "Answer chats, feedback and cases",
  "support.recover": "Replace a phone or reset a password after an identity check",
  "reports.view": "See and export reports",
  "audit.view": "Read the audit log",
  "staff.manage": "Manage staff accounts and roles",
} as const;

export type Permission = keyof typeof permissions;
