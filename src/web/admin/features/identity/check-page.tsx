import {
  Alert,
  Button,
  Chip,
  Grid,
  Group,
  Image,
  Modal,
  SimpleGrid,
  Stack,
  Text,
  Textarea,
} from "@mantine/core";
import { hasLength, useForm } from "@mantine/form";
import { useQuery } from "@tanstack/react-query";
import { TriangleAlert } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useLocation, useParams } from "wouter";
import type { CheckDetail, Decision, decideCheck, readCheck } from "#contract/admin/identity";
import { api } from "#shared/api.ts";
import { useFormat } from "../../session/use-format.ts";
import { Loaded, Page } from "../../ui/page.tsx";
import { PlayerLink } from "../../ui/player-link.tsx";
import { FactList, Panel, PlayerSummary } from "../../ui/player-summary.tsx";
import { SaveForm } from "../../ui/save-form.tsx";
import { useAction } from "../../ui/use-action.ts";
import { idTypeNames, statusNames } from "./check-names.ts";

const sides = { front: "Front of the ID", back: "Back of the ID", selfie: "Selfie" };

const usualReasons = {
  Blurred: "A photo is blurred or cut off. Take it again in good light, with all four corners.",
  Expired: "This ID has expired. Please use one that is still valid.",
  "Details differ": "The details that you typed differ from those on the ID.",
  Selfie: "We could not match the selfie with the ID. Hold the ID beside your face.",
};

export function CheckPage(): ReactNode {
  const { id = "" } = useParams();
  const query = useQuery({
    // Not under the queue's live topic, because every reading is audited.
    queryKey: ["identity-check", id],
    queryFn: () => api<typeof readCheck>("GET /admin/api/identity/:id", { params: { id } }),
    refetchOnWindowFocus: false,
    gcTime: 0,
  });
  return (
    <Loaded query={query}>
      {(check) => (
        <Page
          title={`Identity of ${check.player.username}`}
          description={[statusNames[check.status], check.decidedBy, check.reason]
            .filter(Boolean)
            .join(" · ")}
          actions={<Actions check={check} />}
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
          Address: check.address,
          Nationality: check.nationality,
          Occupation: check.occupation,
          Income: check.sourceOfIncome,
          Submitted: useFormat().dateTime(check.submittedAt),
        }}
      />
    </Panel>
  );
}

function Earlier({ earlier }: CheckDetail): ReactNode {
  const { date } = useFormat();
  return (
    <Panel title="Earlier tries">
      {earlier.length === 0 && (
        <Text size="sm" c="dimmed">
          This is the first.
        </Text>
      )}
      {earlier.map(({ id, submittedAt, decidedBy, reason }) => (
        <Text key={id} size="sm">
          {date(submittedAt)}, rejected by {decidedBy}: {reason}
        </Text>
      ))}
    </Panel>
  );
}

function Warnings({ sameId, formerName, formerBirthday }: CheckDetail): ReactNode {
  if (sameId.length === 0 && !formerName && !formerBirthday) return null;
  return (
    <Alert color="yellow" icon={<TriangleAlert size={18} />}>
      {sameId.map((player) => (
        <div key={player.id}>
          The same ID number is on the account <PlayerLink player={player} />.
        </div>
      ))}
      {formerName && <div>The account's name was {formerName} before this check.</div>}
      {formerBirthday && <div>The date of birth was {formerBirthday} before this check.</div>}
    </Alert>
  );
}

function Actions({ check: { id, status } }: { check: CheckDetail }): ReactNode {
  const [, navigate] = useLocation();
  const [isRejecting, setRejecting] = useState(false);
  const decide = (body: Decision): Promise<null> =>
    api<typeof decideCheck>("POST /admin/api/identity/:id/decision", { params: { id }, body });
  const approve = useAction(decide, { refresh: "identity", done: "Verified." });
  const toQueue = (): void => navigate("/identity");
  if (status === "rejected") return null;

  const [action, label] =
    status === "pending" ? (["reject", "Reject"] as const) : (["revoke", "Revoke"] as const);
  return (
    <>
      <Button variant="default" onClick={() => setRejecting(true)}>
        {label}
      </Button>
      {status === "pending" && (
        <Button
          loading={approve.isPending}
          onClick={() => approve.mutate({ action: "approve" }, { onSuccess: toQueue })}
        >
          Approve
        </Button>
      )}
      <Modal opened={isRejecting} title={`${label} this check`} onClose={() => setRejecting(false)}>
        <Rejection label={label} save={(reason) => decide({ action, reason })} onSaved={toQueue} />
      </Modal>
    </>
  );
}

interface RejectionProps {
  label: string;
  save(reason: string): Promise<null>;
  onSaved(): void;
}

function Rejection({ label, save, onSaved }: RejectionProps): ReactNode {
  const form = useForm({
    initialValues: { reason: "" },
    validate: { reason: hasLength({ min: 3, max: 500 }, "Give a reason of 3 to 500 characters.") },
  });
  return (
    <SaveForm
      form={form}
      save={({ reason }) => save(reason)}
      onSaved={onSaved}
      label={label}
      refresh="identity"
      done="The player has been told."
    >
      <Group gap="xs">
        {Object.entries(usualReasons).map(([name, reason]) => (
          <Chip
            key={name}
            checked={form.values.reason === reason}
            onChange={() => form.setValues({ reason })}
          >
            {name}
          </Chip>
        ))}
      </Group>
      <Textarea
        label="Reason"
        description="The player sees this, and can then try again."
        rows={3}
        {...form.getInputProps("reason")}
      />
    </SaveForm>
  );
}
