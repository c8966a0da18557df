import { Button, TagsInput, Text } from "@mantine/core";
import { Eye } from "lucide-react";
import type { ReactNode } from "react";
import type { PlayerDetail } from "#contract/admin/players";
import { pesos } from "#maths/money";
import { useFormat } from "../../session/use-format.ts";
import { useMay } from "../../session/use-staff.ts";
import { FactList } from "../../ui/fact-list.tsx";
import { Panel } from "../../ui/panel.tsx";
import { PlayerLink } from "../../ui/player-link.tsx";
import { useAction } from "../../ui/use-action.ts";
import { CorrectBirthday } from "./correct-birthday.tsx";
import { revealPlayer, setTag } from "./use-players.ts";

const fieldNames: Record<string, string> = {
  mobileNum: "Phone",
  email: "E-mail",
  payeeName: "Legal name",
  birthday: "Date of birth",
  idNumber: "ID number",
  address: "Address",
  permanentAddress: "Permanent address",
  placeOfBirth: "Place of birth",
  employer: "Employer",
  nationality: "Nationality",
  occupation: "Occupation",
  sourceOfIncome: "Source of income",
};

export function Profile({ player }: { player: PlayerDetail }): ReactNode {
  const { dateTime } = useFormat();
  const saveTags = useAction(
    async (tags: string[]) => {
      const changed = [...tags, ...player.tags].filter(
        (tag) => tags.includes(tag) !== player.tags.includes(tag),
      );
      for (const tag of changed) await setTag(player.id, { tag, isOn: tags.includes(tag) });
    },
    { refresh: "players" },
  );
  return (
    <Panel title="Profile">
      <FactList
        facts={{
          Id: player.id,
          Nickname: player.nickname,
          Joined: dateTime(player.createdAt),
          "Last login": player.lastLoginAt ? dateTime(player.lastLoginAt) : "Never",
          "Open sessions": player.openSessions,
          Imported: player.imported && `Old id: ${player.imported.oldId ?? "none"}`,
          "Invited by": player.referrer && <PlayerLink player={player.referrer} />,
        }}
      />
      {useMay()("players.annotate") && (
        <TagsInput
          aria-label="Tags"
          placeholder="Add a tag"
          value={player.tags}
          onChange={saveTags.mutate}
        />
      )}
    </Panel>
  );
}

export function Money({ player: { balances, lifetime } }: { player: PlayerDetail }): ReactNode {
  const { exactMoney, money, signedMoney } = useFormat();
  return (
    <Panel title="Balances">
      <FactList
        facts={{
          Cash: <strong>{exactMoney(balances.cash)}</strong>,
          Bonus: exactMoney(balances.bonus),
          Held: exactMoney(balances.held),
          Debt: exactMoney(balances.debt),
          Deposited: money(lifetime.deposits),
          Staked: `${money(lifetime.stakes)} in ${lifetime.rounds.toLocaleString("en")} rounds`,
          "Player's result": signedMoney(pesos(lifetime.payouts) - pesos(lifetime.stakes)),
        }}
      />
    </Panel>
  );
}

export function Identity({ player }: { player: PlayerDetail }): ReactNode {
  const mayReveal = useMay()("players.reveal");
  const reveal = useAction(() => revealPlayer(player.id));
  if (reveal.data) {
    const named = Object.entries(reveal.data.details).map(([field, value]) => [
      fieldNames[field] ?? field,
      value,
    ]);
    return (
      <Panel title="Identity">
        <FactList facts={Object.fromEntries(named)} />
        <CorrectBirthday playerId={player.id} onCorrected={reveal.reset} />
      </Panel>
    );
  }
  return (
    <Panel title="Identity">
      <FactList
        facts={{
          Phone: player.mobileNum ?? "None",
          "E-mail": player.email ?? "None",
          "Other details": "Hidden",
        }}
      />
      {mayReveal && (
        <Button
          variant="default"
          leftSection={<Eye size={16} />}
          loading={reveal.isPending}
          onClick={() => reveal.mutate()}
        >
          Reveal
        </Button>
      )}
      <Text size="xs" c="dimmed">
        {mayReveal ? "Revealing is recorded in the audit log." : "Your role may not see these."}
      </Text>
    </Panel>
  );
}
