import {
  Fieldset,
  NativeSelect,
  SimpleGrid,
  Switch,
  TagsInput,
  Textarea,
  TextInput,
} from "@mantine/core";
import type { z } from "zod";
import type { domainsSchema, downloadsSchema, seoSchema } from "#contract/site-settings";
import { optionsOf } from "../../ui/options.ts";
import { Rows } from "../../ui/rows.tsx";
import { OptionalText } from "./fields.tsx";
import { defineSection } from "./section-form.tsx";

const appKinds = optionsOf({ Android: "Android app", IOS: "iOS app", MOBILECONFIG: "iOS profile" });
const blankApp = { resourceType: "Android", url: "" };

export const downloadSection = defineSection<z.output<typeof downloadsSchema>>({
  name: "downloads",
  title: "App downloads",
  help: "Links to your own apps, one of each kind. With no Android link, players install the site itself.",
  Fields: ({ form }) => (
    <>
      <Rows form={form} field="links" noun="link" most={3} blank={blankApp}>
        {(row) => (
          <>
            <NativeSelect
              label="Kind"
              data={appKinds}
              {...form.getInputProps(`${row}.resourceType`)}
            />
            <TextInput
              label="Link"
              placeholder="https://"
              flex={1}
              {...form.getInputProps(`${row}.url`)}
            />
          </>
        )}
      </Rows>
      <Switch
        label="Offer an iOS home-screen icon"
        description="A generated web clip, used when there is no iOS profile link."
        {...form.getInputProps("webClip", { type: "checkbox" })}
      />
      <TextInput
        label="Oldest iOS that your app runs on"
        w={280}
        maxLength={12}
        {...form.getInputProps("iosVersion")}
      />
    </>
  ),
});

export const domainSection = defineSection<z.output<typeof domainsSchema>>({
  name: "domains",
  title: "Domains and CDNs",
  help: "Listing a domain does not set it up: point its DNS and certificate at this site first.",
  Fields: ({ form }) => (
    <>
      <OptionalText
        label="Main domain"
        description="Where search engines and shared links point. Empty uses the server's PUBLIC_URL."
        placeholder="play.example.com"
        {...form.getInputProps("mainDomain")}
      />
      <TagsInput
        label="All domains"
        description="The speed test times these, up to 12. Press Enter after each."
        splitChars={[",", " "]}
        {...form.getInputProps("domains")}
      />
      <TagsInput
        label="Image CDNs"
        description="Up to 8 mirrors of this site's /art and /uploads. Press Enter after each."
        splitChars={[",", " "]}
        {...form.getInputProps("imageCDNs")}
      />
      <TextInput
        label="Merchant code"
        description="Pictures are asked for from a CDN under this folder."
        {...form.getInputProps("merchantCode")}
      />
    </>
  ),
});

const blankPage = { path: "/m/", title: "", keywords: "", description: "" };

export const seoSection = defineSection<z.output<typeof seoSchema>>({
  name: "seo",
  title: "Search engines",
  help: "What search results say about each page. {brand} stands for the site's name. Pages that are not listed use the text of /m/home.",
  Fields: ({ form }) => (
    <Rows form={form} field="paths" noun="page" most={30} blank={blankPage}>
      {(row) => (
        <Fieldset flex={1} p="sm">
          <SimpleGrid cols={2} verticalSpacing="xs">
            <TextInput label="Page" {...form.getInputProps(`${row}.path`)} />
            <TextInput label="Title" maxLength={80} {...form.getInputProps(`${row}.title`)} />
            <Textarea
              label="Keywords"
              rows={3}
              maxLength={200}
              {...form.getInputProps(`${row}.keywords`)}
            />
            <Textarea
              label="Description"
              rows={3}
              maxLength={320}
              {...form.getInputProps(`${row}.description`)}
            />
          </SimpleGrid>
        </Fieldset>
      )}
    </Rows>
  ),
});
