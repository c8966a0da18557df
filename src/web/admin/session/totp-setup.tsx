import { Button, Code, Image, Stack, Text, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import { useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { renderSVG } from "uqr";
import { SaveForm } from "../ui/save-form.tsx";
import { useAction } from "../ui/use-action.ts";
import { confirmTotp, startTotp } from "./sign-in.ts";
import { staffQuery } from "./use-staff.ts";

export function TotpSetup(): ReactNode {
  const [recoveryCodes, setRecoveryCodes] = useState<string[]>();
  const start = useAction(startTotp);
  const form = useForm({ initialValues: { totp: "" } });

  if (recoveryCodes) return <RecoveryCodes codes={recoveryCodes} />;
  if (!start.data) {
    return (
      <Stack align="start">
        <Text size="sm">
          Signing in will also ask for a code from an authenticator app on your phone.
        </Text>
        <Button loading={start.isPending} onClick={() => start.mutate()}>
          Set up an authenticator
        </Button>
      </Stack>
    );
  }

  const picture = `data:image/svg+xml,${encodeURIComponent(renderSVG(start.data.uri, { border: 2 }))}`;
  return (
    <SaveForm
      form={form}
      label="Confirm"
      save={confirmTotp}
      onSaved={(saved) => setRecoveryCodes(saved.recoveryCodes)}
    >
      <Text size="sm">Scan this with the app, or type the key into it.</Text>
      <Image src={picture} alt="QR code for the authenticator app" w={180} />
      <Code>{start.data.secret}</Code>
      <TextInput
        label="Code from the app"
        autoComplete="one-time-code"
        {...form.getInputProps("totp")}
      />
    </SaveForm>
  );
}

function RecoveryCodes({ codes }: { codes: string[] }): ReactNode {
  const queryClient = useQueryClient();
  return (
    <Stack>
      <Text size="sm">
        Keep these recovery codes somewhere safe. Each signs you in once without the phone. They are
        not shown again.
      </Text>
      <Code block>{codes.join("\n")}</Code>
      <Button onClick={() => queryClient.invalidateQueries(staffQuery)}>I have saved them</Button>
    </Stack>
  );
}
