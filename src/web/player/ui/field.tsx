import { useLingui } from "@lingui/react/macro";
import { CircleAlert, Eye, EyeOff } from "lucide-react";
import { type ComponentProps, type ReactNode, useId, useState } from "react";
import { classNames } from "#shared/class-names.ts";
import { IconButton } from "./button.tsx";
import styles from "./field.module.css";

interface Framing {
  label: string;
  error?: string;
  hint?: ReactNode;
  /** An icon or a short text inside the box, before what is typed. */
  leading?: ReactNode;
  /** A button inside the box, after what is typed. */
  trailing?: ReactNode;
  /** Shows an asterisk. Forms validate themselves, so the browser's own check stays off. */
  required?: boolean;
}

interface ControlProps {
  id: string;
  className?: string;
  "aria-invalid": boolean;
  "aria-required"?: boolean;
  "aria-describedby"?: string;
}

function Frame({
  label,
  error,
  hint,
  leading,
  trailing,
  required,
  control,
}: Framing & { control(props: ControlProps): ReactNode }): ReactNode {
  const id = useId();
  const noteId = error || hint ? `${id}-note` : undefined;
  return (
    <div className={styles.field}>
      <label htmlFor={id} className={classNames(styles.label, required && styles.required)}>
        {label}
      </label>
      <div className={classNames(styles.box, error && styles.invalid)}>
        {leading && <span className={styles.leading}>{leading}</span>}
        {control({
          id,
          className: styles.control,
          "aria-invalid": Boolean(error),
          "aria-required": required,
          "aria-describedby": noteId,
        })}
        {trailing}
      </div>
      {error ? (
        <FieldError id={noteId}>{error}</FieldError>
      ) : (
        hint && (
          <p id={noteId} className={styles.hint}>
            {hint}
          </p>
        )
      )}
    </div>
  );
}

function split<Props extends Framing>(props: Props): [Framing, Omit<Props, keyof Framing>] {
  const { label, error, hint, leading, trailing, required, ...rest } = props;
  return [{ label, error, hint, leading, trailing, required }, rest];
}

export function TextField(props: Framing & ComponentProps<"input">): ReactNode {
  const [framing, rest] = split(props);
  return <Frame {...framing} control={(control) => <input {...control} {...rest} />} />;
}

export function TextAreaField(props: Framing & ComponentProps<"textarea">): ReactNode {
  const [framing, rest] = split(props);
  return <Frame {...framing} control={(control) => <textarea rows={4} {...control} {...rest} />} />;
}

export function SelectField(props: Framing & ComponentProps<"select">): ReactNode {
  const [framing, rest] = split(props);
  return <Frame {...framing} control={(control) => <select {...control} {...rest} />} />;
}

export function PasswordField(props: Framing & ComponentProps<"input">): ReactNode {
  const { t } = useLingui();
  const [isShown, setShown] = useState(false);
  const toggle = (
    <IconButton
      label={isShown ? t`Hide what is typed` : t`Show what is typed`}
      className="muted"
      onClick={() => setShown(!isShown)}
    >
      {isShown ? <EyeOff size={20} /> : <Eye size={20} />}
    </IconButton>
  );
  return (
    <TextField
      type={isShown ? "text" : "password"}
      autoCapitalize="none"
      autoCorrect="off"
      spellCheck={false}
      trailing={toggle}
      {...props}
    />
  );
}

export function Checkbox({
  children,
  error,
  ...rest
}: { error?: string } & ComponentProps<"input">): ReactNode {
  const errorId = useId();
  return (
    <div>
      <label className={styles.checkbox}>
        <input
          type="checkbox"
          aria-invalid={Boolean(error)}
          aria-describedby={error && errorId}
          {...rest}
        />
        <span>{children}</span>
      </label>
      {error && <FieldError id={errorId}>{error}</FieldError>}
    </div>
  );
}

export function FieldError({ id, children }: { id?: string; children: ReactNode }): ReactNode {
  return (
    <p id={id} className={styles.error} role="alert">
      <CircleAlert size={16} />
      {children}
    </p>
  );
}
