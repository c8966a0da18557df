import { Button, TextInput } from "@mantine/core";
import { type ReactNode, useState } from "react";
import type { correctPlayerBirthday } from "#contract/admin/players";
import { api } from "#shared/api.ts";
import { useMay } from "../../session/use-staff.ts";
import { ReasonModal } from "../../ui/reason-modal.tsx";

export function CorrectBirthday({
  playerId,
  onCorrected,
}: {
  playerId: string;
  onCorrected(): void;
}): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const [birthday, setBirthday] = useState("");
  if (!useMay()("players.restrict")) return null;
  return (
    <>
      <Button variant="subtle" size="compact-sm" onClick={() => setOpen(true)}>
        Correct the date of birth
      </Button>
      {isOpen && (
        <ReasonModal
          title="Correct the date of birth"
          label="Save"
          run={(reason) =>
            api<typeof correctPlayerBirthday>("PUT /admin/api/players/:id/birthday", {
              params: { id: playerId },
              body: { birthday, reason },
            })
          }
          onDone={onCorrected}
          onClose={() => setOpen(false)}
        >
          <TextInput
            type="date"
            label="Date of birth"
            value={birthday}
            onChange={(event) => setBirthday(event.target.value)}
          />
        </ReasonModal>
      )}
    </>
  );
}
