import { Accordion, Badge, Group, Input, Stack } from "@mantine/core";
import type { ReactNode } from "react";
import { useLanguages } from "./use-languages.ts";

/** The props of one language's input for a field. */
type Bind<Texts> = <Field extends keyof Texts>(
  field: Field,
) => { value: Texts[Field]; onChange(change: Texts[Field] | { target: { value: string } }): void };

interface TranslationsInputProps<Texts extends object> {
  blank: Texts;
  description?: string;
  value?: Record<string, Texts>;
  onChange(translations: Record<string, Texts>): void;
  children(bind: Bind<Texts>, languageName: string): ReactNode;
}

/** The same fields again for each language but English. Works with `form.getInputProps`. */
export function TranslationsInput<Texts extends object>({
  blank,
  description = "What you leave empty shows in the original.",
  value = {},
  onChange,
  children,
}: TranslationsInputProps<Texts>): ReactNode {
  const languages = useLanguages().data?.list.filter(({ code }) => code !== "en") ?? [];
  if (languages.length === 0) return null;

  function bindTo(code: string): Bind<Texts> {
    const texts = value[code] ?? blank;
    return (field) => ({
      value: texts[field],
      onChange(change) {
        const isEvent = change instanceof Object && "target" in change;
        onChange({
          ...value,
          [code]: { ...texts, [field]: isEvent ? change.target.value : change },
        });
      },
    });
  }

  return (
    <Input.Wrapper label="Other languages" labelElement="div" description={description}>
      <Accordion variant="contained" mt={6} keepMounted={false}>
        {languages.map(({ code, name, published }) => (
          <Accordion.Item key={code} value={code}>
            <Accordion.Control>
              <Group gap="xs">
                {name}
                {!published && <Badge variant="default">Draft</Badge>}
                {!Object.values(value[code] ?? blank).some(Boolean) && (
                  <Badge variant="default">Empty</Badge>
                )}
              </Group>
            </Accordion.Control>
            <Accordion.Panel>
              <Stack>{children(bindTo(code), name)}</Stack>
            </Accordion.Panel>
          </Accordion.Item>
        ))}
      </Accordion>
    </Input.Wrapper>
  );
}
