import { Alert, Group, MultiSelect, Switch, Textarea } from "@mantine/core";
import { getCountries } from "libphonenumber-js/min";
import type { ReactNode } from "react";
import type { z } from "zod";
import type { maintenanceSchema, regionSchema } from "#contract/site-settings";
import { MomentInput } from "../../ui/moment-input.tsx";
import { TranslationsInput } from "../../ui/translations-input.tsx";
import { Choice } from "./fields.tsx";
import { defineSection, type FieldsProps } from "./section-form.tsx";

const countryNames = new Intl.DisplayNames("en", { type: "region" });
const countries = getCountries()
  .map((value) => ({ value, label: `${countryNames.of(value)} (${value})` }))
  .sort((first, second) => first.label.localeCompare(second.label));

export const regionSection = defineSection<z.output<typeof regionSchema>>({
  name: "region",
  title: "Regions",
  help: "Decided by the country of the visitor's IP address, on every domain. The back office stays open.",
  Fields: ({ form }) => (
    <>
      <Choice
        label="Who may use the site"
        choices={{
          off: "Everyone",
          allow: "Only visitors from these countries",
          block: "Everyone except visitors from these countries",
        }}
        {...form.getInputProps("rule")}
      />
      <MultiSelect
        label="Countries"
        data={countries}
        searchable
        disabled={form.values.rule === "off"}
        {...form.getInputProps("countries")}
      />
    </>
  ),
});

type Maintenance = z.output<typeof maintenanceSchema>;

function MaintenanceFields({ form }: FieldsProps<Maintenance>): ReactNode {
  const { on, startsAt } = form.values;
  const isLater = startsAt !== null && new Date(startsAt) > new Date();
  return (
    <>
      <Switch
        label="Close the site for maintenance"
        {...form.getInputProps("on", { type: "checkbox" })}
      />
      <Group grow align="start">
        <MomentInput
          label="Starts"
          description="Empty is at once. Players are told of a later start."
          {...form.getInputProps("startsAt")}
        />
        <MomentInput
          label="Expected end"
          description="Shown to players."
          {...form.getInputProps("expectedEnd")}
        />
      </Group>
      <Textarea
        label="Message to players"
        description="Empty shows the standard message."
        maxLength={300}
        {...form.getInputProps("message")}
      />
      <TranslationsInput blank={{ message: "" }} {...form.getInputProps("translations")}>
        {(bind, language) => (
          <Textarea label={`Message in ${language}`} maxLength={300} {...bind("message")} />
        )}
      </TranslationsInput>
      {on && (
        <Alert color="yellow" role="status">
          Once this is saved, the site {isLater ? "closes at the start time" : "is closed"}. It
          reopens only when you switch maintenance off.
        </Alert>
      )}
    </>
  );
}

export const maintenanceSection = defineSection<Maintenance>({
  name: "maintenance",
  title: "Maintenance",
  help: "Players see a maintenance page. Payment callbacks, support and the back office keep working.",
  Fields: MaintenanceFields,
});
