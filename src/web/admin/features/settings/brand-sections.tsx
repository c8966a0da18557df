import { Alert, ColorInput, SimpleGrid, TextInput } from "@mantine/core";
import type { ReactNode } from "react";
import type { z } from "zod";
import type { licenceSchema, templatesSchema } from "#contract/site-settings";
import type { Brand } from "#shared/theme.ts";
import { Phone, PhoneBanner, PhoneGames, PhoneNotice } from "../../ui/phone.tsx";
import { PictureInput } from "../../ui/picture-input.tsx";
import { contrastWarnings } from "./contrast.ts";
import { Choice, OptionalText } from "./fields.tsx";
import { defineSection, type FieldsProps } from "./section-form.tsx";

const colourNames: Record<keyof Brand["colours"], string> = {
  background: "Background",
  surface: "Cards",
  text: "Text",
  muted: "Quiet text",
  primary: "Main colour",
  accent: "Accent and buttons",
};

/** A canvas knows every colour's name, and gives it back in hex. */
function namedColour(name: string): string | undefined {
  const canvas = document.createElement("canvas").getContext("2d");
  if (!canvas || !CSS.supports("color", name)) return undefined;
  canvas.fillStyle = name;
  return String(canvas.fillStyle);
}

/** Reads "6a17c9", "#fc0" and "red" as well. */
function tidyColour(typed: string): string {
  const digits = /^#?([\da-f]{3}|[\da-f]{6})$/i.exec(typed.trim())?.[1];
  if (!digits) return namedColour(typed.trim()) ?? typed;
  return `#${digits.length === 3 ? digits.replace(/./g, "$&$&") : digits}`;
}

function BrandFields({ form }: FieldsProps<Brand>): ReactNode {
  const warnings = contrastWarnings(form.values.colours);
  return (
    <>
      <TextInput label="Site name" maxLength={24} {...form.getInputProps("name")} />
      <PictureInput label="Logo" kind="logo" {...form.getInputProps("logoUrl")} />
      <SimpleGrid cols={2}>
        {Object.entries(colourNames).map(([colour, label]) => (
          <ColorInput
            key={colour}
            label={label}
            withEyeDropper={false}
            fixOnBlur={false}
            {...form.getInputProps(`colours.${colour}`)}
            onBlur={({ target }) =>
              form.setFieldValue(`colours.${colour}`, tidyColour(target.value))
            }
          />
        ))}
      </SimpleGrid>
      {warnings.length > 0 && (
        <Alert color="yellow" role="status">
          <strong>Some text will be hard to read</strong>
          {warnings.map((warning) => (
            <div key={warning}>{warning}</div>
          ))}
        </Alert>
      )}
    </>
  );
}

export const brandSection = defineSection<Brand>({
  name: "brand",
  title: "Brand",
  help: "The name, logo and colours of the player's site. Its favicon, home-screen icons and share card are made from the logo. It is designed for a dark background.",
  Fields: BrandFields,
  Preview: ({ value }) => (
    <Phone brand={value}>
      <PhoneBanner button="Play now" />
      <PhoneNotice title="Announcements scroll here" />
      <PhoneGames />
    </Phone>
  ),
});

export const licenceSection = defineSection<z.output<typeof licenceSchema>>({
  name: "licence",
  title: "Licence",
  help: "Your gaming licence, which players see at the foot of the site.",
  Fields: ({ form }) => (
    <>
      <TextInput
        label="Holder"
        description="The company that the licence names."
        maxLength={120}
        {...form.getInputProps("holder")}
      />
      <TextInput label="Regulator" maxLength={120} {...form.getInputProps("regulator")} />
      <TextInput label="Licence number" maxLength={60} {...form.getInputProps("number")} />
      <OptionalText
        label="Link (optional)"
        description="The regulator's page where a player can check it."
        maxLength={500}
        {...form.getInputProps("url")}
      />
    </>
  ),
});

const layouts = { "0": "Base layout", "1": "New layout" };

export const templateSection = defineSection<z.output<typeof templatesSchema>>({
  name: "templates",
  title: "Templates",
  help: "Two pages come in two layouts each. Both layouts have the same functions.",
  Fields: ({ form }) => (
    <>
      <Choice label="Member centre" choices={layouts} {...form.getInputProps("mem_cen")} />
      <Choice label="Deposit page" choices={layouts} {...form.getInputProps("dep_func")} />
    </>
  ),
});
