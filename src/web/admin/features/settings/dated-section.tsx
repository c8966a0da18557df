import { TextInput } from "@mantine/core";
import type { ReactNode } from "react";
import { type Dated, MOST_PERIODS } from "#contract/dated-settings";
import { Rows } from "../../ui/rows.tsx";
import { TypedNumberInput } from "../../ui/typed-number-input.tsx";
import { defineSection, type FieldsProps, type SectionScreen } from "./section-form.tsx";

interface DatedSection<Figures> {
  name: string;
  title: string;
  help: string;
  labels: Record<keyof Figures, string>;
}

/** The form of a section whose figures are numbers that each apply from a day on. */
export function defineDatedSection<Figures extends Record<string, number>>({
  labels,
  help,
  ...section
}: DatedSection<Figures>): SectionScreen {
  function Fields({ form }: FieldsProps<Dated<object>>): ReactNode {
    const blank = { ...form.values.periods.at(-1), from: "" };
    return (
      <Rows form={form} field="periods" noun="period" most={MOST_PERIODS} blank={blank}>
        {(row) => (
          <>
            <TextInput type="date" label="From" {...form.getInputProps(`${row}.from`)} />
            {Object.entries<string>(labels).map(([name, label]) => (
              <TypedNumberInput
                key={name}
                label={label}
                flex={1}
                {...form.getInputProps(`${row}.${name}`)}
              />
            ))}
          </>
        )}
      </Rows>
    );
  }
  const periods = "Each period runs until the next begins: add one when the rule changes.";
  return defineSection({ ...section, help: `${help} ${periods}`, Fields });
}
