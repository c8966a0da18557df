import { Plural, Trans, useLingui } from "@lingui/react/macro";
import { Network, Search, UserRound, Users } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Downline } from "#contract/agents";
import { useFormat } from "#player/session/use-format.ts";
import { ButtonLink, IconButton } from "#player/ui/button.tsx";
import { TextField } from "#player/ui/field.tsx";
import { Form } from "#player/ui/layout.tsx";
import { List, Row } from "#player/ui/list.tsx";
import { LoadMore } from "#player/ui/load-more.tsx";
import { EmptyState, Loaded, Skeleton } from "#player/ui/states.tsx";
import { MemberSheet } from "./member-sheet.tsx";
import { INVITE, MEMBERS } from "./names.ts";
import { TeamTools } from "./team-tools.tsx";
import { useDownlines, useView } from "./use-team.ts";

export function Members(): ReactNode {
  const downlines = useDownlines();
  const [{ username }] = useView();
  const [openedName, setOpenedName] = useState<string>();
  const opened = downlines.data?.find((member) => member.username === openedName);
  return (
    <>
      <TeamTools page={MEMBERS} />
      <NameSearch key={username} />
      <Loaded query={downlines} skeleton={<Skeleton height={320} />}>
        {(list) =>
          list.length === 0 ? (
            <Nobody />
          ) : (
            <List>
              {list.map((member) => (
                <MemberRow
                  key={member.username}
                  member={member}
                  onOpen={() => setOpenedName(member.username)}
                />
              ))}
            </List>
          )
        }
      </Loaded>
      <LoadMore query={downlines} />
      {opened && <MemberSheet member={opened} onClose={() => setOpenedName(undefined)} />}
    </>
  );
}

function NameSearch(): ReactNode {
  const { t } = useLingui();
  const [{ username = "" }, change] = useView();
  const [typed, setTyped] = useState(username);
  const button = (
    <IconButton type="submit" label={t`Search`} className="accent">
      <Search size={20} />
    </IconButton>
  );
  return (
    <Form
      onSubmit={(event) => {
        event.preventDefault();
        change({ username: typed.trim() });
      }}
    >
      <TextField
        label={t`Find a username in the whole team`}
        autoCapitalize="none"
        enterKeyHint="search"
        maxLength={64}
        trailing={button}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
    </Form>
  );
}

function Nobody(): ReactNode {
  const invite = (
    <ButtonLink href={INVITE} variant="outline">
      <Trans>Invite members</Trans>
    </ButtonLink>
  );
  return <EmptyState icon={<Users />} title={<Trans>No members found</Trans>} action={invite} />;
}

function MemberRow({ member, onOpen }: { member: Downline; onOpen(): void }): ReactNode {
  const { t } = useLingui();
  const { money } = useFormat();
  const isAgent = member.type !== 0;
  const role = isAgent ? (
    <>
      <Trans>Sub-agent</Trans>
      <br />
      <Plural value={member.teamSize} one="# member" other="# members" />
    </>
  ) : (
    t`Player`
  );
  return (
    <Row
      icon={isAgent ? <Network /> : <UserRound />}
      title={<span translate="no">{member.username}</span>}
      detail={member.isActivated ? role : t`Has not registered yet`}
      end={
        <>
          {money(isAgent ? member.teamValidBets : member.validBets)}
          <small className="muted">{isAgent ? t`Team's valid bets` : t`Valid bets`}</small>
        </>
      }
      onClick={onOpen}
    />
  );
}
