import type { Permission } from "../permissions.ts";

/** Work that waits for staff, where it is done, and who may see it. */
export const QUEUES = {
  identity: { label: "Identities to review", href: "/identity", permission: "compliance.identity" },
  restricted: {
    label: "Screening matches",
    href: "/restricted",
    permission: "compliance.restricted",
  },
  releases: {
    label: "Withdrawals for compliance",
    href: "/restricted",
    permission: "compliance.restricted",
  },
  alerts: { label: "Open alerts", href: "/alerts", permission: "compliance.alerts" },
  harm: { label: "Signs of harm", href: "/harm", permission: "compliance.harm" },
  risk: { label: "Risk items", href: "/risk", permission: "compliance.risk" },
  complianceCases: {
    label: "Compliance cases",
    href: "/compliance-cases",
    permission: "compliance.cases",
  },
  privacy: { label: "Privacy requests", href: "/privacy", permission: "compliance.privacy" },
  deposits: { label: "Deposits to check", href: "/deposits", permission: "payments.view" },
  withdrawals: { label: "Open withdrawals", href: "/withdrawals", permission: "payments.view" },
  differences: {
    label: "Payment differences",
    href: "/reconciliation",
    permission: "payments.view",
  },
  bankLines: { label: "Statement lines", href: "/bank-statements", permission: "payments.view" },
  draws: {
    label: "Lottery results",
    href: "/lottery/draws?show=waiting",
    permission: "lottery.view",
  },
  scores: { label: "Sports results", href: "/sports?show=confirm", permission: "sports.view" },
  feedQuestions: {
    label: "Odds feed questions",
    href: "/sports?show=questions",
    permission: "sports.view",
  },
  stuckRounds: {
    label: "Stuck vendor rounds",
    href: "/rounds?status=stuck",
    permission: "rounds.view",
  },
  voids: { label: "Voids to confirm", href: "/voids", permission: "rounds.view" },
  applications: {
    label: "Reward applications",
    href: "/rewards?status=applying",
    permission: "promotions.view",
  },
  statements: {
    label: "Commissions to approve",
    href: "/commissions?status=waiting",
    permission: "agents.view",
  },
  months: { label: "Months to sign off", href: "/statement", permission: "reports.sign" },
  chats: { label: "Chats waiting", href: "/chats", permission: "support.view" },
  cases: { label: "Open cases", href: "/cases", permission: "support.view" },
  feedback: { label: "New feedback", href: "/feedback", permission: "support.view" },
  adjustments: {
    label: "Adjustments to approve",
    href: "/adjustments",
    permission: "players.view",
  },
  imports: { label: "Imports to approve", href: "/imports", permission: "players.import" },
} satisfies Record<string, { label: string; href: string; permission: Permission }>;

export type QueueName = keyof typeof QUEUES;

export const QUEUE_NAMES = Object.keys(QUEUES) as QueueName[];
