import {
  Button,
  Grid,
  Group,
  NativeSelect,
  NumberInput,
  Stack,
  Text,
  TextInput,
} from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import type { PlayerDetail } from "#contract/admin/players";
import type {
  excludePlayer,
  lowerLimit,
  PlayerProtection,
  readPlayerProtection,
  reopenAccount,
} from "#contract/admin/protection";
import type { Limit } from "#contract/protection";
import { api } from "#shared/api.ts";
import { useFormat } from "../../session/use-format.ts";
import { useMay } from "../../session/use-staff.ts";
import { DataTable } from "../../ui/data-table.tsx";
import { optionsOf } from "../../ui/options.ts";
import { Loaded } from "../../ui/page.tsx";
import { FactList, Panel } from "../../ui/player-summary.tsx";
import { ReasonModal } from "../../ui/reason-modal.tsx";

const kinds = { deposit: "Deposit", loss: "Loss", wager: "Wager" };
const periods = { day: "Daily", week: "Weekly", month: "Monthly" };
const identities = {
  none: "Not submitted",
  pending: "Pending review",
  verified: "Verified",
  rejected: "Rejected",
};

export function Protection({ player }: { player: PlayerDetail }): ReactNode {
  const { dateTime } = useFormat();
  const mayRestrict = useMay()("players.restrict");
  const params = { id: player.id };
  const query = useQuery({
    queryKey: ["players", player.id, "protection"],
    queryFn: () =>
      api<typeof readPlayerProtection>("GET /admin/api/players/:id/protection", { params }),
  });
  return (
    <Loaded query={query}>
      {(protection) => (
        <Grid>
          <Grid.Col span={4}>
            <Panel title="Standing">
              <Standing {...protection} />
              {mayRestrict && <Actions player={player} />}
            </Panel>
          </Grid.Col>
          <Grid.Col span={8}>
            <Stack>
              <Limits limits={protection.limits} />
              <DataTable
                rows={protection.history}
                keyOf={(row) => row.id}
                empty="No changes yet."
                columns={[
                  { title: "Time", cell: ({ at }) => dateTime(at) },
                  { title: "Change", cell: ({ detail }) => detail },
                  { title: "By", cell: ({ staff }) => staff ?? "The player" },
                ]}
              />
            </Stack>
          </Grid.Col>
        </Grid>
      )}
    </Loaded>
  );
}

function Standing(protection: PlayerProtection): ReactNode {
  const { dateTime } = useFormat();
  const { kind, until } = protection.break ?? {};
  return (
    <FactList
      facts={{
        Identity: identities[protection.identity],
        Break: until ? (
          <strong>
            {kind === "exclusion" ? "Excluded" : "Time-out"} until {dateTime(until)}
          </strong>
        ) : (
          "None"
        ),
        "Restricted list": protection.isRestricted ? <strong>Blocked</strong> : "No match",
        "Reality check": `Every ${protection.realityMinutes} minutes`,
        Marketing: protection.acceptsMarketing ? "Agreed" : "Not agreed",
      }}
    />
  );
}

function Limits({ limits }: { limits: Limit[] }): ReactNode {
  const { money, dateTime } = useFormat();
  const describeRaise = ({ raise }: Limit): ReactNode =>
    raise && `${raise.amount ? money(raise.amount) : "Removal"}, from ${dateTime(raise.readyAt)}`;
  return (
    <DataTable
      rows={limits}
      keyOf={({ kind, period }) => `${kind} ${period}`}
      empty="No limits are set."
      columns={[
        { title: "Limit", cell: ({ kind, period }) => `${periods[period]} ${kind}` },
        { title: "Amount", numeric: true, cell: ({ amount }) => money(amount) },
        { title: "Used", numeric: true, cell: ({ used }) => money(used) },
        { title: "Left", numeric: true, cell: ({ left }) => money(left) },
        { title: "Player asks for", cell: describeRaise },
      ]}
    />
  );
}

interface ModalProps {
  params: { id: string };
  refresh: string;
  onClose(): void;
}

function Actions({ player }: { player: PlayerDetail }): ReactNode {
  const modals = {
    "Lower a limit": LowerLimit,
    Exclude,
    ...(player.status === "closed" && { Reopen }),
  };
  const [opened, setOpened] = useState<string>();
  const props = {
    params: { id: player.id },
    refresh: "players",
    onClose: () => setOpened(undefined),
  };
  return (
    <Group gap="xs">
      {Object.entries(modals).map(([label, Modal]) => (
        <div key={label}>
          <Button variant="default" onClick={() => setOpened(label)}>
            {label}
          </Button>
          {opened === label && <Modal {...props} />}
        </div>
      ))}
    </Group>
  );
}

function LowerLimit({ params, ...modal }: ModalProps): ReactNode {
  const [limit, setLimit] = useState<Pick<Limit, "kind" | "period" | "amount">>({
    kind: "deposit",
    period: "day",
    amount: "",
  });
  const bind = (field: keyof typeof limit) => ({
    value: limit[field],
    onChange: ({ target }: { target: { value: string } }) =>
      setLimit({ ...limit, [field]: target.value }),
  });
  const run = (reason: string): Promise<null> =>
    api<typeof lowerLimit>("PUT /admin/api/players/:id/limits", {
      params,
      body: { ...limit, reason },
    });
  return (
    <ReasonModal title="Set or lower a limit" label="Apply now" run={run} {...modal}>
      <Text size="sm">It applies at once. Only the player can raise it again, after the wait.</Text>
      <Group grow>
        <NativeSelect label="Kind" data={optionsOf(kinds)} {...bind("kind")} />
        <NativeSelect label="Period" data={optionsOf(periods)} {...bind("period")} />
        <TextInput label="Amount" inputMode="decimal" maxLength={40} {...bind("amount")} />
      </Group>
    </ReasonModal>
  );
}

function Exclude({ params, ...modal }: ModalProps): ReactNode {
  const [months, setMonths] = useState<number | string>(6);
  const run = (reason: string): Promise<unknown> =>
    api<typeof excludePlayer>("POST /admin/api/players/:id/exclusion", {
      params,
      body: { months: Number(months), reason },
    });
  return (
    <ReasonModal title="Exclude this player" label="Exclude now" run={run} {...modal}>
      <Text size="sm">
        Play, deposits, bonuses and marketing stop at once. Nobody can end it early, not even an
        owner.
      </Text>
      <NumberInput
        label="Months"
        min={1}
        max={1200}
        allowDecimal={false}
        hideControls
        value={months}
        onChange={setMonths}
      />
    </ReasonModal>
  );
}

function Reopen({ params, ...modal }: ModalProps): ReactNode {
  const run = (reason: string): Promise<null> =>
    api<typeof reopenAccount>("POST /admin/api/players/:id/reopen", { params, body: { reason } });
  return (
    <ReasonModal title="Reopen this account" label="Reopen" run={run} {...modal}>
      <Text size="sm">The player can log in again. Limits and any break stay as they are.</Text>
    </ReasonModal>
  );
}
