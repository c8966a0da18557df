import { Button, TextInput } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { useMay } from "../../session/use-staff.ts";
import { ReasonModal } from "../../ui/reason-modal.tsx";
import { correctPlayerBirthday } from "./use-players.ts";

export function CorrectBirthday({
  playerId,
  onCorrected,
}: {
  playerId: string;
  onCorrected(): void;
}): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const [birthday, setBirthday] = useState("");
  if (!useMay()("players.correct")) return null;
  return (
    <>
      <Button variant="subtle" size="compact-sm" onClick={() => setOpen(true)}>
        Correct the date of birth
      </Button>
      {isOpen && (
        <ReasonModal
          title="Correct the date of birth"
          label="Save"
          run={(reason) => correctPlayerBirthday(playerId, { birthday, reason })}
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
