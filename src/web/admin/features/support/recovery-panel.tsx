import { Alert, Button, Checkbox, Code, Group, SimpleGrid, Text, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import { type ReactNode, useState } from "react";
import type * as contract from "#contract/admin/support";
import { FactList } from "../../ui/fact-list.tsx";
import { Panel } from "../../ui/panel.tsx";
import { ReasonModal } from "../../ui/reason-modal.tsx";
import { SaveForm } from "../../ui/save-form.tsx";
import { useAction } from "../../ui/use-action.ts";
import { checkIdentity, replacePhone, resetPassword, revealRecoveryRequest } from "./use-cases.ts";

export function RecoveryPanel({ found }: { found: contract.CaseDetail }): ReactNode {
  const params = { caseNumber: found.caseNumber };
  const reveal = useAction(() => revealRecoveryRequest(found.caseNumber));
  return (
    <Panel title="Recovery">
      {reveal.data ? (
        <FactList
          facts={{
            "Account they named": reveal.data.account,
            "Reach them at": reveal.data.contact,
          }}
        />
      ) : (
        <Group>
          <Button variant="default" loading={reveal.isPending} onClick={() => reveal.mutate()}>
            Show how to reach them
          </Button>
          <Text size="xs" c="dimmed">
            This is recorded in the audit log.
          </Text>
        </Group>
      )}
      {!found.player && <Text size="sm">What they typed names no account.</Text>}
      {found.player &&
        (found.isIdentityChecked ? <Remedies params={params} /> : <IdentityCheck found={found} />)}
    </Panel>
  );
}

function IdentityCheck({
  found: { caseNumber, securityQuestions, identityTriesLeft },
}: {
  found: contract.CaseDetail;
}): ReactNode {
  const form = useForm({
    initialValues: {
      birthday: "",
      lastDeposit: "",
      securityAnswers: securityQuestions.map(() => ""),
      sawDocument: false,
    },
  });
  return (
    <SaveForm
      form={form}
      label="Check identity"
      refresh="cases"
      done="The answers match."
      save={(body) => checkIdentity(caseNumber, body)}
    >
      <Text size="sm">
        Ask them for at least two of these and type what they say. None may be wrong. Tries left
        today: {identityTriesLeft}.
      </Text>
      <SimpleGrid cols={2}>
        <TextInput type="date" label="Date of birth" {...form.getInputProps("birthday")} />
        <TextInput
          label="Amount of the last deposit"
          inputMode="decimal"
          {...form.getInputProps("lastDeposit")}
        />
        {securityQuestions.map((question, index) => (
          <TextInput
            key={question}
            label={question}
            description="The questions together count as one proof."
            autoComplete="off"
            {...form.getInputProps(`securityAnswers.${index}`)}
          />
        ))}
      </SimpleGrid>
      <Checkbox
        label="I have seen a government ID that matches the account's holder"
        {...form.getInputProps("sawDocument", { type: "checkbox" })}
      />
    </SaveForm>
  );
}

function Remedies({ params }: { params: { caseNumber: string } }): ReactNode {
  const [open, setOpen] = useState<"phone" | "password">();
  const [mobileNum, setMobileNum] = useState("");
  const [issued, setIssued] = useState<{ temporaryPassword: string }>();
  const modal = { refresh: "players", onClose: () => setOpen(undefined) } as const;
  return (
    <>
      <Text size="sm">Their identity is checked, which holds for an hour.</Text>
      <Group gap="xs">
        <Button onClick={() => setOpen("phone")}>Replace the phone</Button>
        <Button onClick={() => setOpen("password")}>Reset the password</Button>
      </Group>
      {issued && (
        <Alert title="Temporary password">
          <Code>{issued.temporaryPassword}</Code> Pass it on privately. It is not shown again, and
          they must change it.
        </Alert>
      )}
      {open === "phone" && (
        <ReasonModal
          title="Replace the phone"
          label="Replace"
          run={(reason) => replacePhone(params.caseNumber, { mobileNum, reason })}
          {...modal}
        >
          <TextInput
            type="tel"
            label="New mobile number"
            data-autofocus
            value={mobileNum}
            onChange={(event) => setMobileNum(event.target.value)}
          />
        </ReasonModal>
      )}
      {open === "password" && (
        <ReasonModal
          title="Reset the password"
          label="Reset"
          run={(reason) => resetPassword(params.caseNumber, { reason })}
          onDone={setIssued}
          {...modal}
        >
          <Text size="sm">
            This logs the account out everywhere, and clears its payment password.
          </Text>
        </ReasonModal>
      )}
    </>
  );
}
