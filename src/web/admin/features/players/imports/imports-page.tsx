import { Button, Paper, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import type { CheckedFile, PlayerFileOptions } from "#contract/admin/player-imports";
import { useFormat } from "../../../session/use-format.ts";
import { dateOrderChoice, ImportDialog } from "../../../ui/import-dialog.tsx";
import { Loaded } from "../../../ui/loaded.tsx";
import { Page } from "../../../ui/page.tsx";
import { FilePreview } from "./file-preview.tsx";
import { ImportCard } from "./import-card.tsx";
import { checkPlayerFile, moveImport, useImports } from "./use-imports.ts";

export function ImportsPage(): ReactNode {
  const [isChoosing, setChoosing] = useState(false);
  const imports = useImports();
  return (
    <Page
      title="Import players"
      description="Bring another platform's players, with their passwords, balances and agents. A second person approves each file. Until the site opens, an import can be undone."
      actions={<Button onClick={() => setChoosing(true)}>Check a file</Button>}
    >
      <Loaded query={imports}>
        {(list) =>
          list.length > 0 ? (
            list.map((each) => <ImportCard key={each.id} playerImport={each} />)
          ) : (
            <Paper p="xl">
              <Text size="sm" c="dimmed" ta="center">
                No players have been imported.
              </Text>
            </Paper>
          )
        }
      </Loaded>
      {imports.hasNextPage && (
        <Button variant="default" onClick={() => imports.fetchNextPage()}>
          Show more
        </Button>
      )}
      {isChoosing && <CheckDialog onClose={() => setChoosing(false)} />}
    </Page>
  );
}

function CheckDialog({ onClose }: { onClose(): void }): ReactNode {
  const { money } = useFormat();
  return (
    <ImportDialog<CheckedFile, Pick<PlayerFileOptions, "dateOrder">>
      title="Check a file of players"
      path="imports"
      help="A CSV or .xlsx file with Username and Date of birth; the sample has every other column. Up to 200,000 rows and 30 MB. Nothing is imported until a second person approves."
      label="Send for approval"
      refresh="players"
      done="It waits for a second person."
      choices={{ dateOrder: dateOrderChoice }}
      check={({ body, query }) =>
        checkPlayerFile({ body, query: { ...query, fileName: body.name.slice(0, 200) } })
      }
      apply={(_, { id, fileName }) =>
        moveImport(id, { action: "propose", reason: `Import ${fileName}` })
      }
      summary={({ file }) =>
        `Players: ${file.players.toLocaleString("en")}, with balances of ${money(file.balances)}. Agents: ${file.agents}. Excluded or on a time-out: ${file.onBreak}. Already here: ${file.alreadyThere}.`
      }
      hasWork={({ file }) => file.players > file.alreadyThere}
      preview={(checked) => <FilePreview {...checked} />}
      onClose={onClose}
    />
  );
}
