import { Button, Group, SimpleGrid, Text, Textarea } from "@mantine/core";
import { useForm } from "@mantine/form";
import type { ReactNode } from "react";
import { MOST_TEST_ACCOUNTS } from "#contract/admin/opening";
import { useMay } from "../../session/use-staff.ts";
import { Panel } from "../../ui/panel.tsx";
import { SaveForm } from "../../ui/save-form.tsx";
import { useAction } from "../../ui/use-action.ts";
import { type Launch, saveTestAccounts, takePass } from "./use-launch.ts";

export function TryFirst({ launch }: { launch: Launch }): ReactNode {
  const pass = useAction(takePass);
  return (
    <SimpleGrid cols={2}>
      <Panel title="Try it yourself">
        <Text size="sm">
          For 12 hours this browser gets the site as players will: register, deposit, play and
          withdraw. The money is real.
        </Text>
        <Group>
          <Button
            variant="default"
            disabled={!useMay()("site.edit")}
            loading={pass.isPending}
            onClick={() => pass.mutate(undefined, { onSuccess: () => location.assign("/m/home") })}
          >
            Try the site
          </Button>
        </Group>
      </Panel>
      <Panel title="Test accounts">
        <TestAccounts {...launch} />
      </Panel>
    </SimpleGrid>
  );
}

function TestAccounts({ testAccounts, version }: Launch): ReactNode {
  const form = useForm({
    initialValues: { usernames: testAccounts.map(({ username }) => username).join("\n") },
  });
  const missing = testAccounts.filter(({ exists }) => !exists).map(({ username }) => username);

  function save({ usernames }: { usernames: string }, edited: number): Promise<null> {
    const typed = usernames.split(/[\n,;]/).filter((username) => username.trim());
    return saveTestAccounts({ usernames: typed, version: edited });
  }

  return (
    <SaveForm
      form={form}
      version={version}
      save={save}
      refresh="site"
      readOnly={!useMay()("site.edit")}
    >
      <Textarea
        label="Usernames"
        description={`Up to ${MOST_TEST_ACCOUNTS}, one a line. They can log in from any phone before the site opens.`}
        rows={3}
        {...form.getInputProps("usernames")}
      />
      {missing.length > 0 && (
        <Text size="sm" c="dimmed">
          No account yet: {missing.join(", ")}. Import it, or register it while you try the site.
        </Text>
      )}
    </SaveForm>
  );
}
