import { Alert, Anchor, Grid, Image, SimpleGrid, Stack, Text } from "@mantine/core";
import { TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { Link, useParams } from "wouter";
import type { CheckDetail } from "#contract/admin/identity";
import { useFormat } from "../../session/use-format.ts";
import { FactList } from "../../ui/fact-list.tsx";
import { Loaded } from "../../ui/loaded.tsx";
import { Page } from "../../ui/page.tsx";
import { Panel } from "../../ui/panel.tsx";
import { PlayerLink } from "../../ui/player-link.tsx";
import { PlayerSummary } from "../../ui/player-summary.tsx";
import { CheckActions } from "./check-actions.tsx";
import { idTypeNames, statusNames } from "./check-names.ts";
import { useCheck } from "./use-identity.ts";

const sides = { front: "Front of the ID", back: "Back of the ID", selfie: "Selfie" };

const selfieSources = { camera: "Camera, says the browser", file: "A chosen file" };

export function CheckPage(): ReactNode {
  const { id = "" } = useParams();
  const query = useCheck(id);
  return (
    <Loaded query={query}>
      {(check) => (
        <Page
          title={`Identity of ${check.player.username}`}
          description={[
            check.isRenewal && "Renewal",
            statusNames[check.status],
            check.decidedBy,
            check.reason,
          ]
            .filter(Boolean)
            .join(" · ")}
          actions={<CheckActions check={check} />}
        >
          <Warnings {...check} />
          <Grid>
            <Grid.Col span={8}>
              <SimpleGrid cols={2}>
                {Object.entries(sides).map(([side, label]) => (
                  <Photo
                    key={side}
                    label={label}
                    url={`/admin/api/identity/${id}/photos/${side}`}
                  />
                ))}
                <Earlier {...check} />
              </SimpleGrid>
            </Grid.Col>
            <Grid.Col span={4}>
              <Stack>
                <Details {...check} />
                <PlayerSummary id={check.player.id} />
              </Stack>
            </Grid.Col>
          </Grid>
        </Page>
      )}
    </Loaded>
  );
}

function Photo({ label, url }: { label: string; url: string }): ReactNode {
  return (
    <Panel title={label}>
      <a href={url} target="_blank" rel="noreferrer">
        <Image src={url} alt={`${label}. Opens at full size`} h={240} fit="contain" />
      </a>
    </Panel>
  );
}

function Details(check: CheckDetail): ReactNode {
  return (
    <Panel title="What the player typed">
      <FactList
        facts={{
          "Legal name": <strong>{check.legalName}</strong>,
          "Date of birth": `${check.birthday} (age ${check.age})`,
          Document: idTypeNames[check.idType],
          "ID number": check.idNumber,
          "ID expires": check.idExpiresOn ?? "No date given",
          "Place of birth": check.placeOfBirth,
          Address: check.address,
          "Permanent address": check.permanentAddress,
          Nationality: check.nationality,
          Occupation: check.occupation,
          Employer: check.employer,
          Income: check.sourceOfIncome,
          Selfie: check.selfieSource && selfieSources[check.selfieSource],
          Submitted: useFormat().dateTime(check.submittedAt),
        }}
      />
    </Panel>
  );
}

function Earlier({ earlier }: CheckDetail): ReactNode {
  const { date } = useFormat();
  return (
    <Panel title="Earlier checks">
      {earlier.length === 0 && (
        <Text size="sm" c="dimmed">
          This is the first.
        </Text>
      )}
      {earlier.map(({ id, status, submittedAt, decidedBy, reason }) => (
        <Text key={id} size="sm">
          <Anchor component={Link} href={`/identity/${id}`} size="sm">
            {date(submittedAt)}
          </Anchor>
          : {[statusNames[status], decidedBy, reason].filter(Boolean).join(" · ")}
        </Text>
      ))}
    </Panel>
  );
}

function Warnings({ sameId, formerName, formerBirthday, selfieSource }: CheckDetail): ReactNode {
  const isFile = selfieSource === "file";
  if (sameId.length === 0 && !formerName && !formerBirthday && !isFile) return null;
  return (
    <Alert color="yellow" icon={<TriangleAlert size={18} />}>
      {sameId.map((player) => (
        <div key={player.id}>
          The same ID number is on the account <PlayerLink player={player} />.
        </div>
      ))}
      {isFile && <div>The selfie was chosen as a file, not taken with the camera on our page.</div>}
      {formerName && <div>The account's name was {formerName} before this check.</div>}
      {formerBirthday && <div>The date of birth was {formerBirthday} before this check.</div>}
    </Alert>
  );
}
