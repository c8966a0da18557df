import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type { listStaff } from "#contract/admin/staff";
import { api } from "#shared/api.ts";
import { Loaded } from "../../ui/loaded.tsx";
import { Page } from "../../ui/page.tsx";
import { Accounts } from "./accounts.tsx";
import { Roles } from "./roles.tsx";

const staffListQuery = {
  queryKey: ["staff"],
  queryFn: () => api<typeof listStaff>("GET /admin/api/staff"),
};

export function StaffPage(): ReactNode {
  return (
    <Page
      title="Staff and roles"
      description="A role is a set of permissions. Whatever a role does not hold is refused."
    >
      <Loaded query={useQuery(staffListQuery)}>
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
