import { Button, Menu, Text, Textarea, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import { ChevronDown } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { PlayerDetail, Restriction } from "#contract/admin/players";
import { useMay } from "../../session/use-staff.ts";
import { FormModal } from "../../ui/form-modal.tsx";
import { ReasonModal } from "../../ui/reason-modal.tsx";
import { SaveForm } from "../../ui/save-form.tsx";
import { AdjustModal } from "./adjust-modal.tsx";
import { FreezeButton } from "./freeze-selection.tsx";
import { messagePlayer, restrictPlayer } from "./use-players.ts";

interface ModalProps {
  player: PlayerDetail;
  onClose(): void;
}

const restrictions: Record<Restriction, { label: string; effect: string }> = {
  lock: {
    label: "Lock account",
    effect:
      "They are logged out everywhere at once, and cannot log in or play. Open bets still settle.",
  },
  unlock: { label: "Unlock account", effect: "They can log in and play again." },
  "force-password-change": {
    label: "Force a password change",
    effect: "They cannot play or move money until they have chosen a new password.",
  },
  "end-sessions": {
    label: "End sessions",
    effect: "They are logged out everywhere, and can log in again.",
  },
};

export function PlayerActions({ player }: { player: PlayerDetail }): ReactNode {
  const may = useMay();
  const [open, setOpen] = useState<"message" | "adjust">();
  const modal = { player, onClose: () => setOpen(undefined) };
  return (
    <>
      {may("players.annotate") && (
        <Button variant="default" onClick={() => setOpen("message")}>
          Send a message
        </Button>
      )}
      {may("balances.adjust") && (
        <Button variant="default" onClick={() => setOpen("adjust")}>
          Adjust balance
        </Button>
      )}
      {may("players.restrict") && <FreezeButton players={[player]} label="Freeze or free" />}
      {may("players.restrict") && <RestrictMenu player={player} />}
      {open === "message" && <MessageModal {...modal} />}
      {open === "adjust" && <AdjustModal {...modal} />}
    </>
  );
}

function RestrictMenu({ player }: { player: PlayerDetail }): ReactNode {
  const [restriction, setRestriction] = useState<Restriction>();
  const offered: Restriction[] = [
    player.status === "locked" ? "unlock" : "lock",
    "force-password-change",
    "end-sessions",
  ];
  return (
    <>
      <Menu position="bottom-end">
        <Menu.Target>
          <Button variant="default" rightSection={<ChevronDown size={16} />}>
            Access
          </Button>
        </Menu.Target>
        <Menu.Dropdown>
          {offered.map((name) => (
            <Menu.Item key={name} onClick={() => setRestriction(name)}>
              {restrictions[name].label}
            </Menu.Item>
          ))}
        </Menu.Dropdown>
      </Menu>
      {restriction && (
        <ReasonModal
          title={player.username}
          label={restrictions[restriction].label}
          refresh="players"
          run={(reason) => restrictPlayer(player.id, { restriction, reason })}
          onClose={() => setRestriction(undefined)}
        >
          <Text size="sm">{restrictions[restriction].effect}</Text>
        </ReasonModal>
      )}
    </>
  );
}

function MessageModal({ player: { id, username }, onClose }: ModalProps): ReactNode {
  const form = useForm({ initialValues: { title: "", body: "" } });
  return (
    <FormModal title={`To ${username}'s inbox`} onClose={onClose}>
      <SaveForm
        form={form}
        label="Send"
        done="Sent."
        save={(body) => messagePlayer(id, body)}
        onSaved={onClose}
      >
        <TextInput label="Title" maxLength={120} data-autofocus {...form.getInputProps("title")} />
        <Textarea
          label="Message"
          description="Markdown."
          rows={6}
          maxLength={4000}
          {...form.getInputProps("body")}
        />
      </SaveForm>
    </FormModal>
  );
}
