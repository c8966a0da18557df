import {
  Check,
  FlaskConical,
  Landmark,
  type LucideIcon,
  QrCode,
  Smartphone,
  Ticket,
} from "lucide-react";
import { type ReactNode, useId } from "react";
import { classNames } from "#shared/class-names.ts";
import styles from "./method-picker.module.css";

const ICONS: Record<string, LucideIcon> = {
  sandbox: FlaskConical,
  voucher: Ticket,
  transfer: QrCode,
  qrph: QrCode,
  bank: Landmark,
};

export function ChannelIcon({ channel }: { channel?: string }): ReactNode {
  const Icon = ICONS[channel ?? ""] ?? Smartphone;
  return <Icon size={22} />;
}

interface MethodPickerProps {
  label: string;
  options: { value: string; channel?: string; title: string; detail: string }[];
  value: string;
  onChange(value: string): void;
  className?: string;
}

/** One way to pay or be paid, out of a few. */
export function MethodPicker({
  label,
  options,
  value,
  onChange,
  className,
}: MethodPickerProps): ReactNode {
  const name = useId();
  return (
    <fieldset className={classNames(styles.picker, className)} aria-label={label}>
      {options.map((option) => (
        <label
          key={option.value}
          className={styles.option}
          data-picked={option.value === value || undefined}
        >
          <input
            type="radio"
            name={name}
            checked={option.value === value}
            onChange={() => onChange(option.value)}
          />
          <span className={styles.icon}>
            <ChannelIcon channel={option.channel} />
          </span>
          <span className={styles.text}>
            <strong>{option.title}</strong>
            <small>{option.detail}</small>
          </span>
          <span className={styles.tick}>
            {option.value === value && <Check size={14} strokeWidth={3} />}
          </span>
        </label>
      ))}
    </fieldset>
  );
}
