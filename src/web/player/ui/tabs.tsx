import type { ReactNode } from "react";
import { classNames } from "#shared/class-names.ts";
import styles from "./tabs.module.css";

interface ChoiceProps<Value extends string> {
  label: string;
  options: { value: Value; label: ReactNode }[];
  value: Value | undefined;
  onChange(value: Value): void;
  className?: string;
}

function Choices<Value extends string>({
  label,
  options,
  value,
  onChange,
  className,
}: ChoiceProps<Value>): ReactNode {
  return (
    <fieldset className={className} aria-label={label}>
      {options.map((option) => (
        <button
          key={option.value}
          type="button"
          aria-pressed={option.value === value}
          onClick={() => onChange(option.value)}
        >
          {option.label}
        </button>
      ))}
    </fieldset>
  );
}

/** A few views of one page, side by side. */
export function Tabs<Value extends string>(props: ChoiceProps<Value>): ReactNode {
  return <Choices {...props} className={classNames(styles.tabs, props.className)} />;
}

/** One of many short options, wrapping onto further lines. */
export function Chips<Value extends string>(props: ChoiceProps<Value>): ReactNode {
  return <Choices {...props} className={classNames(styles.chips, props.className)} />;
}
