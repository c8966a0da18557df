import { notifications } from "@mantine/notifications";

/** For the reply to an act that may have been left waiting for a second person. */
export function tellOutcome(done: string): (reply: { status: "made" | "waiting" }) => void {
  return ({ status }) => {
    const waits = "This is above the threshold, so it waits for a second person.";
    notifications.show(
      status === "made" ? { color: "teal", message: done } : { color: "yellow", message: waits },
    );
  };
}
