import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { listDeposits, listWithdrawals } from "#contract/admin/payments";
import type { searchPlayers } from "#contract/admin/players";
import type { searchRounds } from "#contract/admin/rounds";
import type { listCases } from "#contract/admin/support";
import type { Permission } from "#contract/permissions";
import { api } from "#shared/api.ts";
import { useMay } from "../session/use-staff.ts";

export interface Found {
  href: string;
  label: string;
  kind: string;
}

interface Source {
  permission: Permission;
  /** What the text must look like to be worth asking about. */
  fits: RegExp;
  find(text: string): Promise<Found[]>;
}

const MOST_OF_A_KIND = 5;

const sources: Source[] = [
  { permission: "site.view", fits: /../, find: findSettings },
  { permission: "players.view", fits: /^[^#]/, find: findPlayers },
  { permission: "support.view", fits: /^#?\d{1,18}$/, find: findCases },
  { permission: "payments.view", fits: /\d/, find: findDeposits },
  { permission: "payments.view", fits: /\d/, find: findWithdrawals },
  { permission: "rounds.view", fits: /\d/, find: findRounds },
];

/** The settings, players and records that a name or a reference stands for, of those that the role may see. */
export function useFound(text: string): UseQueryResult<Found[]> {
  const may = useMay();
  const asked = sources.filter(({ permission, fits }) => may(permission) && fits.test(text));
  return useQuery({
    queryKey: ["desk", "search", text],
    async queryFn() {
      const lists = await Promise.all(asked.map(({ find }) => find(text)));
      return lists.flatMap((list) => list.slice(0, MOST_OF_A_KIND));
    },
  });
}

async function findPlayers(search: string): Promise<Found[]> {
  const { list } = await api<typeof searchPlayers>("GET /admin/api/players", { query: { search } });
  return list.map(({ id, username }) => ({
    href: `/players/${id}`,
    label: username,
    kind: "Player",
  }));
}

async function findSettings(text: string): Promise<Found[]> {
  const { sections } = await import("../features/settings/sections.ts");
  return sections
    .filter(({ title }) => title.toLowerCase().includes(text.toLowerCase()))
    .map(({ name, title }) => ({
      href: `/settings?section=${name}`,
      label: title,
      kind: "Settings",
    }));
}

async function findCases(number: string): Promise<Found[]> {
  const { list } = await api<typeof listCases>("GET /admin/api/cases", {
    query: { list: "cases", number },
  });
  return list.map(({ caseNumber, kind }) => ({
    href: `/${kind === "feedback" ? "feedback" : "cases"}/${caseNumber}`,
    label: `#${caseNumber}`,
    kind: "Case",
  }));
}

async function findDeposits(text: string): Promise<Found[]> {
  const { list } = await api<typeof listDeposits>("GET /admin/api/deposits", { query: { text } });
  return list.map(({ id, player, amount }) => ({
    href: `/deposits?id=${id}`,
    label: `${amount} by ${player.username}`,
    kind: "Deposit",
  }));
}

async function findWithdrawals(text: string): Promise<Found[]> {
  const { list } = await api<typeof listWithdrawals>("GET /admin/api/withdrawals", {
    query: { text },
  });
  return list.map(({ id, player, amount }) => ({
    href: `/withdrawals?id=${id}`,
    label: `${amount} by ${player.username}`,
    kind: "Withdrawal",
  }));
}

async function findRounds(text: string): Promise<Found[]> {
  const { list } = await api<typeof searchRounds>("GET /admin/api/rounds", {
    query: { text, limit: MOST_OF_A_KIND },
  });
  return list.map(({ id, gameName, player }) => ({
    href: `/rounds/${id}`,
    label: `#${id}, ${gameName} by ${player.username}`,
    kind: "Round",
  }));
}
