import type { MessageDescriptor } from "@lingui/core";
import { msg } from "@lingui/core/macro";
import {
  ArrowLeftRight,
  ChartNoAxesCombined,
  CreditCard,
  Download,
  Gift,
  HandCoins,
  Headset,
  HeartHandshake,
  History,
  IdCard,
  Languages,
  type LucideIcon,
  Mail,
  MessageSquarePlus,
  Network,
  ReceiptText,
  Scale,
  ShieldCheck,
  Trophy,
  UserRound,
  Users,
} from "lucide-react";
import type { PageAccess } from "#player/session/admission.ts";

export interface MemberLink {
  href: string;
  label: MessageDescriptor;
  icon: LucideIcon;
  access?: PageAccess;
}

export const MESSAGES = "/m/message";
export const INVITE = "/m/inviteFriends";
export const AGENT = "/m/agent/team/overview";
export const APP = "/m/app";

export const linkGroups: { title: MessageDescriptor; links: MemberLink[] }[] = [
  {
    title: msg`Records`,
    links: [
      { href: "/m/records/bets", label: msg`Bet history`, icon: History },
      { href: "/m/records/deposits", label: msg`Deposits`, icon: ReceiptText },
      { href: "/m/records/withdrawals", label: msg`Withdrawals`, icon: HandCoins },
      { href: "/m/records/transactions", label: msg`Transactions`, icon: ArrowLeftRight },
      { href: "/m/records/profit", label: msg`Profit/loss`, icon: ChartNoAxesCombined },
    ],
  },
  {
    title: msg`Account`,
    links: [
      {
        href: "/m/myAccount/index",
        label: msg`My account`,
        icon: UserRound,
        access: "real-member",
      },
      { href: "/m/securityCenter", label: msg`Security`, icon: ShieldCheck, access: "real-member" },
      { href: "/m/identity", label: msg`Identity check`, icon: IdCard, access: "real-member" },
      { href: "/m/saferPlay", label: msg`Safer play`, icon: HeartHandshake },
      { href: MESSAGES, label: msg`Messages`, icon: Mail },
      {
        href: "/m/withdraw/accounts",
        label: msg`Payout accounts`,
        icon: CreditCard,
        access: "real-member",
      },
      { href: "/m/language", label: msg`Language`, icon: Languages },
    ],
  },
  {
    title: msg`More`,
    links: [
      { href: "/m/rewardCenter", label: msg`Rewards`, icon: Gift, access: "real-member" },
      { href: INVITE, label: msg`Invite`, icon: Users, access: "real-member" },
      { href: AGENT, label: msg`Agent centre`, icon: Network },
      { href: "/m/fairness", label: msg`Fair play`, icon: Scale },
      { href: "/m/winners", label: msg`Winners`, icon: Trophy },
      { href: "/m/service", label: msg`Support`, icon: Headset },
      { href: "/m/feedback", label: msg`Feedback`, icon: MessageSquarePlus, access: "real-member" },
      { href: APP, label: msg`Get the app`, icon: Download },
    ],
  },
];
