import { Group, Paper, Text, TextInput, Title } from "@mantine/core";
import { type UseFormReturnType, useForm } from "@mantine/form";
import { type ComponentType, type ReactNode, useState } from "react";
import { useMay } from "../../session/use-staff.ts";
import { Loaded } from "../../ui/loaded.tsx";
import { SaveForm } from "../../ui/save-form.tsx";
import { saveSection, useSection } from "./use-settings.ts";

type Fields = Record<string, unknown>;

export interface FieldsProps<Value extends Fields> {
  form: UseFormReturnType<Value>;
}

interface Section<Value extends Fields> {
  name: string;
  title: string;
  help: string;
  Fields: ComponentType<FieldsProps<Value>>;
  Preview?: ComponentType<{ value: Value }>;
}

export interface SectionScreen {
  name: string;
  title: string;
  Form: ComponentType;
}

/** Gives a section's fields their loading, saving, conflicts and audit reason. */
export function defineSection<Value extends Fields>(section: Section<Value>): SectionScreen {
  const { name, title } = section;
  function Form(): ReactNode {
    const stored = useSection(name);
    return (
      <Loaded query={stored}>
        {({ value, version }) => (
          <SectionForm section={section} value={value as Value} version={version} />
        )}
      </Loaded>
    );
  }
  return { name, title, Form };
}

interface SectionFormProps<Value extends Fields> {
  section: Section<Value>;
  value: Value;
  version: number;
}

function SectionForm<Value extends Fields>(props: SectionFormProps<Value>): ReactNode {
  const { name, title, help, Fields, Preview } = props.section;
  const form = useForm<Value>({ initialValues: props.value });
  const [reason, setReason] = useState("");

  function save(value: Value, version: number): Promise<unknown> {
    const request = { params: { section: name }, body: { value, version, reason } };
    return saveSection(request);
  }

  return (
    <Group align="start" gap="lg">
      <Paper p="lg" flex="1 1 400px" maw={860}>
        <Title order={2} size="h4">
          {title}
        </Title>
        <Text size="sm" c="dimmed" mb="md">
          {help}
        </Text>
        <SaveForm
          form={form}
          version={props.version}
          save={save}
          onSaved={() => setReason("")}
          refresh="site"
          readOnly={!useMay()("site.edit")}
        >
          <Fields form={form} />
          <TextInput
            label="Note for the audit log (optional)"
            maxLength={500}
            value={reason}
            onChange={({ target }) => setReason(target.value)}
          />
        </SaveForm>
      </Paper>
      {Preview && <Preview value={form.values} />}
    </Group>
  );
}
