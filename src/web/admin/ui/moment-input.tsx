import { TZDate } from "@date-fns/tz";
import { TextInput, type TextInputProps } from "@mantine/core";
import { format } from "date-fns/format";
import { type ReactNode, useState } from "react";
import { useSite } from "../session/use-staff.ts";

/** Stands for a half-typed date. The server refuses it, where an empty one would mean "now". */
export const INCOMPLETE = "incomplete";

interface MomentInputProps extends Omit<TextInputProps, "value" | "onChange"> {
  value?: string | null;
  onChange(moment: string | null): void;
}

function toMoment({ value, validity }: HTMLInputElement, timeZone: string): string | null {
  if (validity.badInput || (value !== "" && value < "2000")) return INCOMPLETE;
  if (value === "") return null;
  const [year = 0, month = 1, day = 1, hour = 0, minute = 0] = value.split(/\D/).map(Number);
  const moment = new TZDate(year, month - 1, day, hour, minute, timeZone);
  return new Date(moment.getTime()).toISOString();
}

/** A date and time, typed in the site's time zone wherever the computer is. Its value is in UTC. */
export function MomentInput({ value, onChange, label, ...input }: MomentInputProps): ReactNode {
  const { timeZone } = useSite();
  const [draft, setDraft] = useState("");
  const isSet = value && value !== INCOMPLETE;
  const shown = isSet ? format(new TZDate(value, timeZone), "yyyy-MM-dd'T'HH:mm") : "";

  function read({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    setDraft(currentTarget.value);
    const isUnchanged = isSet && currentTarget.value === shown;
    if (!isUnchanged) onChange(toMoment(currentTarget, timeZone));
  }

  return (
    <TextInput
      {...input}
      type="datetime-local"
      error={input.error && value === INCOMPLETE ? "Fill in the date and the time." : input.error}
      label={`${label} (${timeZone} time)`}
      max="2999-12-31T23:59"
      value={value === INCOMPLETE ? draft : shown}
      onChange={read}
      onKeyUp={read}
      onBlur={read}
    />
  );
}
