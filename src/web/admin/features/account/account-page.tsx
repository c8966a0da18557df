import { Paper, SimpleGrid, Text, Title } from "@mantine/core";
import type { ReactNode } from "react";
import { PasswordForm } from "../../session/password-form.tsx";
import { TotpSetup } from "../../session/totp-setup.tsx";
import { useStaff } from "../../session/use-staff.ts";
import { Page } from "../../ui/page.tsx";

export function AccountPage(): ReactNode {
  const { username, role, hasTotp } = useStaff();
  return (
    <Page title="My account" description={`${username}, ${role}`}>
      <SimpleGrid cols={2} maw={900}>
        <Paper p="md">
          <Title order={2} size="h5" mb="sm">
            Password
          </Title>
          <PasswordForm />
        </Paper>
        <Paper p="md">
          <Title order={2} size="h5" mb="sm">
            Authenticator
          </Title>
          {hasTotp ? (
            <Text size="sm">
              It is set up. If you lose the phone, use a recovery code or ask an owner to reset your
              access.
            </Text>
          ) : (
            <TotpSetup />
          )}
        </Paper>
      </SimpleGrid>
    </Page>
  );
}
