import { Group, Switch, TextInput } from "@mantine/core";
import { isNotEmpty, useForm } from "@mantine/form";
import type { ReactNode } from "react";
import type { CatalogGame } from "#contract/admin/catalog";
import { useFormat } from "../../session/use-format.ts";
import { useMay } from "../../session/use-staff.ts";
import { FormModal } from "../../ui/form-modal.tsx";
import { PictureInput } from "../../ui/picture-input.tsx";
import { SaveForm } from "../../ui/save-form.tsx";
import { OrderInput } from "./order-input.tsx";
import { saveGame } from "./use-catalog.ts";

export function GameEditor({ game, onClose }: { game: CatalogGame; onClose(): void }): ReactNode {
  const { symbol } = useFormat();
  const { name, iconUrl, minStake, maxStake, hot, enabled, sortOrder } = game;
  const form = useForm({
    initialValues: { name, iconUrl, minStake, maxStake, hot, enabled, sortOrder },
    validate: {
      name: isNotEmpty("Give it a name."),
      iconUrl: (url) => (iconUrl && !url ? "Upload another cover in its place." : null),
    },
  });

  return (
    <FormModal size="lg" title={name} onClose={onClose}>
      <SaveForm
        form={form}
        version={game.version}
        save={(values, version) =>
          saveGame(game.id, { ...values, iconUrl: values.iconUrl || undefined, version })
        }
        onSaved={onClose}
        refresh="catalog"
        readOnly={!useMay()("catalog.edit")}
      >
        <TextInput label="Name" maxLength={80} data-autofocus {...form.getInputProps("name")} />
        <PictureInput label="Cover" kind="cover" {...form.getInputProps("iconUrl")} />
        <Group grow align="start">
          <TextInput
            label="Minimum stake"
            leftSection={symbol}
            {...form.getInputProps("minStake")}
          />
          <TextInput
            label="Maximum stake"
            leftSection={symbol}
            {...form.getInputProps("maxStake")}
          />
        </Group>
        <OrderInput {...form.getInputProps("sortOrder")} />
        <Switch
          label="Hot"
          description="Listed under Hot on the home page, which shows up to 60."
          {...form.getInputProps("hot", { type: "checkbox" })}
        />
        <Switch
          label="Enabled"
          description={
            game.launchable
              ? "A disabled game leaves the lobby and takes no bets."
              : "Nothing on this site can launch this game yet."
          }
          disabled={!game.launchable}
          {...form.getInputProps("enabled", { type: "checkbox" })}
        />
      </SaveForm>
    </FormModal>
  );
}
