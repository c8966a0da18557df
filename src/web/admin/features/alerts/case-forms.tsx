import { Button, NativeSelect, SimpleGrid, Text, Textarea, TextInput } from "@mantine/core";
import { hasLength, useForm } from "@mantine/form";
import { type ReactNode, useState } from "react";
import type { CaseDetail, Plan } from "#contract/admin/compliance-cases";
import { FormModal } from "../../ui/form-modal.tsx";
import { optionsOf } from "../../ui/options.ts";
import { SaveForm } from "../../ui/save-form.tsx";
import { reportNames } from "./case-names.ts";
import { closeCase, noteCase, planCase } from "./use-compliance-cases.ts";

const checkNote = hasLength({ min: 3, max: 2_000 }, "Write 3 to 2,000 characters.");

export function PlanForm({ found }: { found: CaseDetail }): ReactNode {
  const { id, owner, dueOn, report, grounds } = found;
  const form = useForm({
    initialValues: { owner: owner ?? "", dueOn, report: report ?? "", grounds },
  });
  const owners = [...new Set([...found.possibleOwners, ...(owner ? [owner] : [])])];

  function save(values: typeof form.values, version: number): Promise<null> {
    const chosen = (values.report || null) as Plan["report"];
    return planCase(id, { ...values, owner: values.owner || null, report: chosen, version });
  }

  return (
    <SaveForm
      form={form}
      version={found.version}
      save={save}
      refresh="alerts"
      readOnly={found.status !== "open"}
    >
      <SimpleGrid cols={3}>
        <NativeSelect
          label="Owner"
          data={[{ value: "", label: "Nobody" }, ...owners]}
          {...form.getInputProps("owner")}
        />
        <TextInput type="date" label="Due" {...form.getInputProps("dueOn")} />
        <NativeSelect
          label="Report"
          data={optionsOf({ "": "Undecided", ...reportNames })}
          {...form.getInputProps("report")}
        />
      </SimpleGrid>
      <Textarea
        label="Grounds"
        description="They go into the report. A suspicious transaction report needs them."
        rows={4}
        maxLength={3_000}
        {...form.getInputProps("grounds")}
      />
    </SaveForm>
  );
}

export function NoteForm({ id }: { id: string }): ReactNode {
  const form = useForm({ initialValues: { text: "" }, validate: { text: checkNote } });
  return (
    <SaveForm
      form={form}
      save={(body) => noteCase(id, body)}
      onSaved={form.reset}
      refresh="alerts"
      label="Add the note"
    >
      <Textarea
        label="Note"
        description="It cannot be edited later."
        rows={2}
        {...form.getInputProps("text")}
      />
    </SaveForm>
  );
}

const endings = {
  dismissed: {
    title: "Close without a report",
    label: "Why no report is needed",
    effect: "The case and its alerts close as of no concern.",
    check: checkNote,
  },
  filed: {
    title: "Record the filing",
    label: "Filing reference",
    effect:
      "Export the report and file it with the authority first. The case then closes, and keeps the report as it is now.",
    check: hasLength({ min: 1, max: 100 }, "Give the reference, of up to 100 characters."),
  },
};

export function EndCase({ id, status }: { id: string; status: keyof typeof endings }): ReactNode {
  const { title, label, effect, check } = endings[status];
  const [isOpen, setOpen] = useState(false);
  const form = useForm({ initialValues: { text: "" }, validate: { text: check } });
  const save = ({ text }: { text: string }): Promise<null> =>
    closeCase(
      id,
      status === "filed" ? { status, filingReference: text } : { status, reason: text },
    );
  return (
    <>
      <Button variant={status === "filed" ? "filled" : "default"} onClick={() => setOpen(true)}>
        {title}
      </Button>
      {isOpen && (
        <FormModal title={title} onClose={() => setOpen(false)}>
          <SaveForm form={form} save={save} refresh="alerts" label="Close the case" done="Closed.">
            <Text size="sm">{effect}</Text>
            <TextInput label={label} data-autofocus {...form.getInputProps("text")} />
          </SaveForm>
        </FormModal>
      )}
    </>
  );
}
