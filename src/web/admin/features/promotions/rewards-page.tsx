import { Button, Group, Image, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import type { RewardRow } from "#contract/admin/promotions";
import { pesos } from "#maths/money";
import { useFormat } from "../../session/use-format.ts";
import { useMay } from "../../session/use-staff.ts";
import { type Column, PagedTable } from "../../ui/data-table.tsx";
import { FilterSearch, FilterSelect, useFilters } from "../../ui/filters.tsx";
import { Page } from "../../ui/page.tsx";
import { PlayerLink } from "../../ui/player-link.tsx";
import { ReasonModal } from "../../ui/reason-modal.tsx";
import { StateBadge, type Tone } from "../../ui/state-badge.tsx";
import { tellOutcome } from "../../ui/tell-outcome.ts";
import { decideApplication, useRewardRows } from "./use-promotions.ts";

interface Decision {
  reward: RewardRow;
  isApproved: boolean;
}

const statusNames: Record<RewardRow["status"], string> = {
  applying: "Applying",
  joined: "Joined",
  process: "Process",
  issued: "Issued",
  claimed: "Claimed",
  rejected: "Rejected",
  closed: "Closed",
};

const tones: Partial<Record<RewardRow["status"], Tone>> = {
  applying: "waiting",
  process: "active",
  issued: "active",
};
const sourceNames = { promotion: "", vip: "VIP level", rebate: "Rebate", referral: "Referral of" };

export function RewardsPage(): ReactNode {
  const { money, dateTime } = useFormat();
  const mayDecide = useMay()("promotions.decide");
  const [filters, setFilters] = useFilters("status", "promotionId", "username");
  const [decision, setDecision] = useState<Decision>();
  const status = filters.status as RewardRow["status"] | undefined;
  const rewards = useRewardRows(filters, status);
  const columns: Column<RewardRow>[] = [
    { title: "Began", cell: (reward) => dateTime(reward.createdAt) },
    { title: "Player", cell: (reward) => <PlayerLink player={reward.player} /> },
    { title: "Reward", cell: ({ source, title }) => `${sourceNames[source]} ${title}` },
    {
      title: "Status",
      cell: (reward) => (
        <StateBadge tone={tones[reward.status] ?? "inactive"}>
          {statusNames[reward.status]}
        </StateBadge>
      ),
    },
    { title: "Amount", numeric: true, cell: (reward) => describeAmount(reward, money) },
    {
      title: "Turnover left",
      numeric: true,
      cell: (reward) => reward.status === "process" && money(reward.turnoverLeft),
    },
    {
      title: "Sent with it",
      cell: (reward) => <Evidence reward={reward} showsPictures={mayDecide} />,
    },
    {
      title: "Decision",
      cell: (reward) =>
        reward.status === "applying" && mayDecide ? (
          <Group gap="xs" w={170}>
            {" "}
            {reward.firstApprovedBy && (
              <Text size="xs" c="dimmed">
                Approved by {reward.firstApprovedBy}; needs a second person
              </Text>
            )}
            <Button size="compact-sm" onClick={() => setDecision({ reward, isApproved: true })}>
              Approve
            </Button>
            <Button
              size="compact-sm"
              variant="default"
              onClick={() => setDecision({ reward, isApproved: false })}
            >
              Reject
            </Button>
          </Group>
        ) : (
          reward.decidedBy
        ),
    },
  ];

  return (
    <Page
      title="Rewards"
      description="Applications, and rewards that a linked account has had or shares in, wait here as Applying. A large one takes two approvals."
    >
      <Group align="end">
        <FilterSelect filter="status" label="Status" names={statusNames} />
        <FilterSearch filter="username" label="Whole username" />
        {filters.promotionId && (
          <Button variant="default" onClick={() => setFilters({ promotionId: null })}>
            Show all promotions
          </Button>
        )}
      </Group>
      <PagedTable
        query={rewards}
        columns={columns}
        keyOf={({ id }) => id}
        empty="No such rewards."
      />
      {decision && <DecisionModal {...decision} onClose={() => setDecision(undefined)} />}
    </Page>
  );
}

/** A reward has no amount until it is granted, but staff must see what it would give. */
function describeAmount(reward: RewardRow, money: (amount: string) => string): string {
  const { status, amount, terms } = reward;
  const isToCome = (status === "applying" || status === "joined") && pesos(amount) === 0n;
  if (!terms || !isToCome) return money(amount);
  if (terms.reward === "percent") return `Up to ${money(terms.amount)}`;
  return terms.reward === "spins" ? `${terms.spins} × ${money(terms.amount)}` : money(terms.amount);
}

function Evidence({
  reward,
  showsPictures,
}: {
  reward: RewardRow;
  showsPictures: boolean;
}): ReactNode {
  const addresses = reward.pictureIds.map((id) => `/admin/api/rewards/pictures/${id}`);
  return (
    <Group gap="xs" maw={220}>
      <Text
        size="sm"
        lineClamp={3}
        title={reward.comment ?? undefined}
        style={{ overflowWrap: "anywhere" }}
      >
        {reward.comment}
      </Text>
      {showsPictures &&
        addresses.map((address) => (
          <a key={address} href={address} target="_blank" rel="noreferrer">
            <Image src={address} alt="Picture sent by the player" w={44} h={44} radius="sm" />
          </a>
        ))}
    </Group>
  );
}

function DecisionModal({ reward, isApproved, onClose }: Decision & { onClose(): void }): ReactNode {
  const verb = isApproved ? "Approve" : "Reject";
  return (
    <ReasonModal
      title={`${verb} for ${reward.player.username}`}
      label={verb}
      refresh="promotions"
      done=""
      onDone={tellOutcome(isApproved ? "Approved." : "Rejected.")}
      onClose={onClose}
      run={(reason) => decideApplication(reward.id, { isApproved, reason })}
    >
      {reward.comment && (
        <Text size="sm" style={{ overflowWrap: "anywhere" }}>
          The player wrote: {reward.comment}
        </Text>
      )}
      {!isApproved && <Text size="sm">The player reads the reason.</Text>}
    </ReasonModal>
  );
}
