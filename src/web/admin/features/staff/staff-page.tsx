import type { ReactNode } from "react";
import { Loaded } from "../../ui/loaded.tsx";
import { Page } from "../../ui/page.tsx";
import { Accounts } from "./accounts.tsx";
import { Roles } from "./roles.tsx";
import { useStaffList } from "./use-accounts.ts";

export function StaffPage(): ReactNode {
  return (
    <Page
      title="Staff and roles"
      description="A role is a set of permissions. Whatever a role does not hold is refused."
    >
      <Loaded query={useStaffList()}>
        {({ staff, roles }) => (
          <>
            <Accounts staff={staff} roleNames={roles.map((role) => role.name)} />
            <Roles roles={roles} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
