import { ActionIcon, Button, Group, Stack } from "@mantine/core";
import type { UseFormReturnType } from "@mantine/form";
import { ArrowUp, Plus, Trash2 } from "lucide-react";
import type { ReactNode } from "react";

interface RowsProps<Value> {
  form: UseFormReturnType<Value>;
  /** The form's field that holds the list. */
  field: keyof Value & string;
  noun: string;
  most: number;
  blank: object;
  /** Draws one row, given the start of its fields' paths. */
  children(path: string): ReactNode;
}

/** A short list whose rows are added, moved and removed. */
export function Rows<Value>(props: RowsProps<Value>): ReactNode {
  const { field, noun, most, blank, children } = props;
  const form = props.form as UseFormReturnType<Record<string, object[]>>;
  const list: string = field;
  const paths = (form.values[list] ?? []).map((_, index) => `${list}.${index}`);
  return (
    <Stack>
      {paths.map((path, index) => (
        <Group
          key={path}
          role="group"
          aria-label={`${noun} ${index + 1}`}
          gap="xs"
          align="end"
          wrap="nowrap"
        >
          {children(path)}
          <ActionIcon
            variant="default"
            size={36}
            aria-label="Move up"
            disabled={index === 0}
            onClick={() => form.reorderListItem(list, { from: index, to: index - 1 })}
          >
            <ArrowUp size={16} />
          </ActionIcon>
          <ActionIcon
            variant="default"
            size={36}
            aria-label="Remove"
            onClick={() => form.removeListItem(list, index)}
          >
            <Trash2 size={16} />
          </ActionIcon>
        </Group>
      ))}
      <Group>
        <Button
          variant="default"
          leftSection={<Plus size={16} />}
          disabled={paths.length >= most}
          onClick={() => form.insertListItem(list, { ...blank })}
        >
          Add a {noun} (up to {most})
        </Button>
      </Group>
    </Stack>
  );
}
