import { Paper, SimpleGrid } from "@mantine/core";
import type { ReactNode } from "react";
import { PasswordForm } from "../../session/password-form.tsx";
import { TotpSetup } from "../../session/totp-setup.tsx";
import { useStaff } from "../../session/use-staff.ts";
import { Page } from "../../ui/page.tsx";
import { SectionTitle } from "../../ui/section-title.tsx";
import { MoveTotp } from "./move-totp.tsx";

export function AccountPage(): ReactNode {
  const { username, role, hasTotp } = useStaff();
  return (
    <Page title="My account" description={`${username}, ${role}`}>
      <SimpleGrid cols={2} maw={900}>
        <Paper p="md">
          <SectionTitle mb="sm">Password</SectionTitle>
          <PasswordForm />
        </Paper>
        <Paper p="md">
          <SectionTitle mb="sm">Authenticator</SectionTitle>
          {hasTotp ? <MoveTotp /> : <TotpSetup />}
        </Paper>
      </SimpleGrid>
    </Page>
  );
}
