import { Button, PasswordInput, Stack, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import { useMutation, useQueryClient } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { ErrorAlert } from "../ui/errors.tsx";
import { signIn } from "./sign-in.ts";
import { staffQuery, useSignedOut, useSite } from "./use-staff.ts";

export function SignInForm({ lastUsername }: { lastUsername?: string }): ReactNode {
  const queryClient = useQueryClient();
  const form = useForm({ initialValues: { username: lastUsername ?? "", password: "", totp: "" } });
  const submit = useMutation({
    mutationFn: (body: typeof form.values) => signIn(body),
    onSuccess(signedIn) {
      // Someone else must not inherit the page that the last person left.
      if (lastUsername && lastUsername !== signedIn.username) location.assign("/admin");
      queryClient.setQueryData(staffQuery.queryKey, signedIn);
      useSignedOut.setState(false, true);
      void queryClient.invalidateQueries({ predicate: ({ state }) => state.status === "error" });
    },
  });

  return (
    <form onSubmit={form.onSubmit((values) => submit.mutate(values))}>
      <Stack>
        <TextInput
          label="Username"
          autoComplete="username"
          required
          {...form.getInputProps("username")}
        />
        <PasswordInput
          label="Password"
          autoComplete="current-password"
          required
          {...form.getInputProps("password")}
        />
        <TextInput
          label="Authenticator code"
          description={
            useSite().mode === "demo" ? "Only if you have set one up." : "Or a recovery code."
          }
          autoComplete="one-time-code"
          {...form.getInputProps("totp")}
        />
        <ErrorAlert error={submit.error} />
        <Button type="submit" loading={submit.isPending}>
          Sign in
        </Button>
      </Stack>
    </form>
  );
}
