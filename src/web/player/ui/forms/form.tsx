import { useLingui } from "@lingui/react";
import { type ComponentProps, type ReactNode, useEffect, useRef, useState } from "react";
import {
  FormProvider,
  type RegisterOptions,
  type UseFormReturn,
  useFormContext,
} from "react-hook-form";
import { Button } from "#player/ui/button.tsx";
import { PasswordField, TextField } from "#player/ui/field.tsx";
import { Form } from "#player/ui/layout.tsx";
import { RefusalLink, RefusalNote } from "#player/ui/refusal-link.tsx";
import { ApiError } from "#shared/api-error.ts";
import { errorMessage } from "#shared/i18n.ts";

/** Field names are the API's, so that a refusal finds its field. */
export type Values = Record<string, string>;

export function failureOf(error: unknown): ApiError["failure"] | undefined {
  return error instanceof ApiError ? error.failure : undefined;
}

const REVALIDATION_DELAY = 200;

/** Messages are written when a field is judged, so a new language needs a new judgement. */
function useRevalidation(form: UseFormReturn<Values>): void {
  const { locale } = useLingui().i18n;
  const judgedIn = useRef(locale);
  useEffect(() => {
    if (judgedIn.current === locale) return;
    const timer = setTimeout(() => {
      judgedIn.current = locale;
      const shown = Object.entries(form.getValues()).filter(
        ([name, value]) => value || form.getFieldState(name).invalid,
      );
      void form.trigger(shown.map(([name]) => name));
    }, REVALIDATION_DELAY);
    return () => clearTimeout(timer);
  }, [form, locale]);
}

interface ValidatedFormProps {
  form: UseFormReturn<Values>;
  submit(values: Values): Promise<void>;
  submitLabel: ReactNode;
  disabled?: boolean;
  children: ReactNode;
}

/** Shows a refusal beside its field, or above the button, and keeps what was typed. */
export function ValidatedForm({
  form,
  submit,
  submitLabel,
  disabled,
  children,
}: ValidatedFormProps): ReactNode {
  const [problem, setProblem] = useState<{ error: unknown; isAtField: boolean }>();
  useRevalidation(form);

  async function send(values: Values): Promise<void> {
    setProblem(undefined);
    await submit(values).catch((error: unknown) => {
      const field = failureOf(error)?.field;
      const message = errorMessage(error);
      const isAtField = field !== undefined && field in values;
      if (isAtField) form.setError(field, { message }, { shouldFocus: true });
      setProblem({ error, isAtField });
    });
  }

  return (
    <FormProvider {...form}>
      <Form onSubmit={form.handleSubmit(send)}>
        {children}
        {problem?.isAtField ? (
          <RefusalLink error={problem.error} />
        ) : (
          <RefusalNote error={problem?.error} />
        )}
        <Button
          type="submit"
          size="large"
          wide
          busy={form.formState.isSubmitting}
          disabled={disabled}
        >
          {submitLabel}
        </Button>
      </Form>
    </FormProvider>
  );
}

type InputProps = ComponentProps<typeof TextField> & {
  name: string;
  rules?: RegisterOptions<Values>;
  secret?: boolean;
  /** The value is still there when the field is taken away and shown again. */
  keepsValue?: boolean;
};

export function Input({ name, rules, secret, keepsValue, ...rest }: InputProps): ReactNode {
  const { register, formState } = useFormContext<Values>();
  const Field = secret ? PasswordField : TextField;
  return (
    <Field
      error={formState.errors[name]?.message}
      {...rest}
      {...register(name, { ...rules, shouldUnregister: !keepsValue })}
    />
  );
}
