import { NativeSelect, Switch, TextInput } from "@mantine/core";
import type { z } from "zod";
import type { liveModelsSchema, serviceLinksSchema } from "#contract/service";
import { optionsOf } from "../../ui/options.ts";
import { Rows } from "../../ui/rows.tsx";
import { defineSection } from "./section-form.tsx";

const linkKinds = optionsOf({
  1: "Telegram",
  2: "Affiliate service",
  3: "Main service link",
  4: "Other contact",
});

export const serviceLinkSection = defineSection<z.output<typeof serviceLinksSchema>>({
  name: "serviceLinks",
  title: "Service links",
  help: "Ways to reach you, Telegram and the affiliate service included. A link starts with https://, tel:, mailto: or /.",
  Fields: ({ form }) => (
    <Rows
      form={form}
      field="links"
      noun="link"
      most={12}
      blank={{ title: "", type: "4", path: "" }}
    >
      {(row) => (
        <>
          <NativeSelect label="Kind" data={linkKinds} {...form.getInputProps(`${row}.type`)} />
          <TextInput label="Title" maxLength={40} {...form.getInputProps(`${row}.title`)} />
          <TextInput label="Link" flex={1} {...form.getInputProps(`${row}.path`)} />
        </>
      )}
    </Rows>
  ),
});

const blankStream = { name: "", url: "", streaming: false };

export const liveModelSection = defineSection<z.output<typeof liveModelsSchema>>({
  name: "liveModels",
  title: "Live models",
  help: "Your live streams. They show in the Live category while Live models is on under Features.",
  Fields: ({ form }) => (
    <Rows form={form} field="models" noun="stream" most={20} blank={blankStream}>
      {(row) => (
        <>
          <TextInput label="Name" maxLength={40} {...form.getInputProps(`${row}.name`)} />
          <TextInput label="Link" flex={1} {...form.getInputProps(`${row}.url`)} />
          <Switch
            label="On air"
            mb={8}
            {...form.getInputProps(`${row}.streaming`, { type: "checkbox" })}
          />
        </>
      )}
    </Rows>
  ),
});
