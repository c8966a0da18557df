import { SimpleGrid } from "@mantine/core";
import type { UseFormReturnType } from "@mantine/form";
import type { ReactNode } from "react";
import { TypedNumberInput } from "../../ui/typed-number-input.tsx";

export type NumberFields<Name extends string> = Record<Name, [label: string, description: string]>;

export function NumberGrid<Values>({
  form,
  fields,
}: {
  form: UseFormReturnType<Values>;
  fields: NumberFields<string>;
}): ReactNode {
  return (
    <SimpleGrid cols={2}>
      {Object.entries(fields).map(([name, [label, description]]) => (
        <TypedNumberInput
          key={name}
          label={label}
          description={description}
          {...form.getInputProps(name)}
        />
      ))}
    </SimpleGrid>
  );
}
