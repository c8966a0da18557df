import { Group, SimpleGrid, Stack, Switch, TextInput } from "@mantine/core";
import type { z } from "zod";
import type { agentSchema } from "#contract/agents";
import type { referralSchema, vipSchema } from "#contract/promotions";
import { forEachGroup, GAME_GROUPS } from "#maths/game-groups";
import { Rows } from "../../ui/rows.tsx";
import { TypedNumberInput } from "../../ui/typed-number-input.tsx";
import { defineSection } from "./section-form.tsx";

const blankLevel = { name: "", validBets: 0, reward: 0, rebates: forEachGroup(() => 0) };

export const vipSection = defineSection<z.output<typeof vipSchema>>({
  name: "vip",
  title: "VIP levels",
  help: "Lowest first. A level is reached by lifetime valid bets. Rebates are in percent of valid bets, and share a ceiling with agents' rates (see Agents).",
  Fields: ({ form }) => (
    <Rows form={form} field="levels" noun="level" most={20} blank={blankLevel}>
      {(path) => (
        <Stack gap={4} flex={1} mb="sm">
          <Group grow>
            <TextInput label="Name" maxLength={20} {...form.getInputProps(`${path}.name`)} />
            <TypedNumberInput label="Valid bets" {...form.getInputProps(`${path}.validBets`)} />
            <TypedNumberInput label="Level-up reward" {...form.getInputProps(`${path}.reward`)} />
          </Group>
          <SimpleGrid cols={GAME_GROUPS.length} spacing="xs">
            {GAME_GROUPS.map((group) => (
              <TypedNumberInput
                key={group}
                size="xs"
                label={`${group} %`}
                {...form.getInputProps(`${path}.rebates.${group}`)}
              />
            ))}
          </SimpleGrid>
        </Stack>
      )}
    </Rows>
  ),
});

export const referralSection = defineSection<z.output<typeof referralSchema>>({
  name: "referrals",
  title: "Referrals",
  help: "A player earns cash for each invited friend who meets both conditions. Linked accounts go to review.",
  Fields: ({ form }) => (
    <>
      <Switch
        label="Players can invite friends"
        {...form.getInputProps("enabled", { type: "checkbox" })}
      />
      <Switch
        label="The sidebar opens a pop-up instead of the page"
        {...form.getInputProps("popup", { type: "checkbox" })}
      />
      <Group grow>
        <TypedNumberInput label="Reward" {...form.getInputProps("reward")} />
        <TypedNumberInput label="The friend's deposits" {...form.getInputProps("deposits")} />
        <TypedNumberInput label="The friend's valid bets" {...form.getInputProps("validBets")} />
      </Group>
    </>
  ),
});

export const agentSection = defineSection<z.output<typeof agentSchema>>({
  name: "agents",
  title: "Agents",
  help: "On each kind of game, the VIP rebate, a top agent's rebate and both salaries together may come to 80% of its smallest edge. Lower an edge if a vendor's game returns more.",
  Fields: ({ form }) => (
    <>
      <SimpleGrid cols={4} spacing="xs">
        {GAME_GROUPS.map((group) => (
          <TypedNumberInput
            key={group}
            label={`Edge on ${group}, %`}
            {...form.getInputProps(`smallestEdges.${group}`)}
          />
        ))}
      </SimpleGrid>
      <TypedNumberInput
        label="Statements wait for approval above"
        description="The house's dividends always wait."
        {...form.getInputProps("approveAbove")}
      />
      <TypedNumberInput
        label="Largest transfer to a downline"
        description="0 stops transfers."
        {...form.getInputProps("largestTransfer")}
      />
    </>
  ),
});
