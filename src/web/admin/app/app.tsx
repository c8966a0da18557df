import { Center, Loader, Modal, Paper, Stack, Title } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { PasswordForm } from "../session/password-form.tsx";
import { SignInForm } from "../session/sign-in-form.tsx";
import { TotpSetup } from "../session/totp-setup.tsx";
import { siteQuery, staffQuery, useSignedOut } from "../session/use-staff.ts";
import { ErrorAlert } from "../ui/errors.tsx";
import { Shell } from "./shell.tsx";

export function App(): ReactNode {
  const staff = useQuery(staffQuery);
  const site = useQuery(siteQuery);
  const isSignedOut = useSignedOut();

  if (!site.data || !staff.isFetched) {
    return (
      <Center h="100vh">
        {site.error ? (
          <ErrorAlert error={site.error} />
        ) : (
          <Loader role="progressbar" aria-label="Loading" />
        )}
      </Center>
    );
  }
  if (!staff.data) {
    return (
      <Doorway title={`${site.data.info.brand.name} back office`}>
        <SignInForm />
      </Doorway>
    );
  }

  const { firstStep, username } = staff.data;
  return (
    <>
      {firstStep === "change-password" && (
        <Doorway title="Choose your own password">
          <PasswordForm />
        </Doorway>
      )}
      {firstStep === "set-up-totp" && (
        <Doorway title="Set up your authenticator">
          <TotpSetup />
        </Doorway>
      )}
      {firstStep === null && <Shell />}
      {/* Over the page, so that whatever was being typed is still there afterwards. */}
      <Modal
        opened={isSignedOut}
        onClose={() => undefined}
        withCloseButton={false}
        title="You were signed out"
        zIndex={1000}
        overlayProps={{ blur: 12 }}
        centered
      >
        <SignInForm lastUsername={username} />
      </Modal>
    </>
  );
}

function Doorway({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <Center component="main" mih="100vh" bg="var(--mantine-color-default-hover)">
      <Paper p="xl" w={440} shadow="sm">
        <Stack>
          <Title order={1} size="h3">
            {title}
          </Title>
          {children}
        </Stack>
      </Paper>
    </Center>
  );
}
