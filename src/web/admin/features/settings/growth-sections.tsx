import { Group, NumberInput, SimpleGrid, Stack, Switch, TextInput } from "@mantine/core";
import type { z } from "zod";
import type { referralSchema, vipSchema } from "#contract/promotions";
import { forEachGroup, GAME_GROUPS } from "#maths/game-groups";
import { Rows } from "./fields.tsx";
import { defineSection } from "./section-form.tsx";

const pesos = {
  thousandSeparator: ",",
  allowDecimal: false,
  allowNegative: false,
  hideControls: true,
};
const blankLevel = { name: "", validBets: 0, reward: 0, rebates: forEachGroup(() => 0) };

export const vipSection = defineSection<z.output<typeof vipSchema>>({
  name: "vip",
  title: "VIP levels",
  help: "Lowest first. A level is reached by lifetime valid bets. Rebates are in percent of valid bets, at most 0.8.",
  Fields: ({ form }) => (
    <Rows form={form} field="levels" noun="level" most={20} blank={blankLevel}>
      {(path) => (
        <Stack gap={4} flex={1} mb="sm">
          <Group grow>
            <TextInput label="Name" maxLength={20} {...form.getInputProps(`${path}.name`)} />
            <NumberInput
              label="Valid bets"
              {...pesos}
              {...form.getInputProps(`${path}.validBets`)}
            />
            <NumberInput
              label="Level-up reward"
              {...pesos}
              {...form.getInputProps(`${path}.reward`)}
            />
          </Group>
          <SimpleGrid cols={GAME_GROUPS.length} spacing="xs">
            {GAME_GROUPS.map((group) => (
              <NumberInput
                key={group}
                size="xs"
                label={`${group} %`}
                decimalScale={2}
                allowNegative={false}
                hideControls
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
        <NumberInput label="Reward" {...pesos} {...form.getInputProps("reward")} />
        <NumberInput label="The friend's deposits" {...pesos} {...form.getInputProps("deposits")} />
        <NumberInput
          label="The friend's valid bets"
          {...pesos}
          {...form.getInputProps("validBets")}
        />
      </Group>
    </>
  ),
});
