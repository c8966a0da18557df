import { Box, Checkbox } from "@mantine/core";
import type { ReactNode } from "react";
import { type Permission, permissions, withViews } from "#contract/permissions";

interface PermissionsInputProps {
  offered: Permission[];
  value: Permission[];
  error?: ReactNode;
  onChange(ticked: Permission[]): void;
}

export function PermissionsInput({
  offered,
  value,
  error,
  onChange,
}: PermissionsInputProps): ReactNode {
  const isImplied = (permission: Permission): boolean =>
    withViews(value.filter((other) => other !== permission)).includes(permission);
  return (
    <Checkbox.Group
      label="Permissions"
      description="An action brings the permission to see what it acts on."
      value={value}
      error={error}
      onChange={(ticked) => onChange(withViews(ticked))}
    >
      <Box mt="xs" style={{ columns: 2 }}>
        {offered.map((permission) => (
          <Checkbox
            key={permission}
            value={permission}
            label={permissions[permission]}
            disabled={isImplied(permission)}
            pb={5}
            style={{ breakInside: "avoid" }}
          />
        ))}
      </Box>
    </Checkbox.Group>
  );
}
