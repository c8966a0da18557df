import { Alert } from "@mantine/core";
import { notifications } from "@mantine/notifications";
import { CircleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { ApiError } from "#shared/api-error.ts";

function messageOf(error: unknown): string {
  if (!(error instanceof ApiError)) return "Something went wrong. Please try again.";
  return error.status === 0
    ? "No reply from the server. Check the connection and try again."
    : error.message;
}

export function showError(error: unknown): void {
  notifications.show({ color: "red", message: messageOf(error), autoClose: 8_000 });
}

export function ErrorAlert({ error }: { error: unknown }): ReactNode {
  if (!error) return null;
  return (
    <Alert color="red" icon={<CircleAlert size={18} />}>
      {messageOf(error)}
    </Alert>
  );
}
