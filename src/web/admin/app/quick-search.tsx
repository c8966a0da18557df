import { Combobox, Group, Kbd, Text, TextInput, useCombobox } from "@mantine/core";
import { useDebouncedValue, useHotkeys } from "@mantine/hooks";
import { Search } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { useLocation } from "wouter";
import type { MenuPage } from "../ui/admin-route.ts";
import { ErrorAlert } from "../ui/errors.tsx";
import { type Found, useFound } from "./use-found.ts";

const TYPING_PAUSE = 200;
const OWN_ACCOUNT = {
  href: "/account",
  label: "My account, password and authenticator",
  kind: "Page",
};

/** Goes to any page, player or record. Ctrl+K or / starts it, and Enter takes the first. */
export function QuickSearch({ pages }: { pages: MenuPage[] }): ReactNode {
  const [typed, setTyped] = useState("");
  const text = typed.trim();
  const [searched] = useDebouncedValue(text, TYPING_PAUSE);
  const records = useFound(searched);
  const isCurrent = searched === text && !records.isPending;
  const found = [...findPages(pages, text), ...((isCurrent && records.data) || [])];
  // What was typed when Enter came before any result.
  const [entered, setEntered] = useState<string>();
  const combobox = useCombobox();
  const input = useRef<HTMLInputElement>(null);
  const [, navigate] = useLocation();

  useHotkeys([["mod+K", () => input.current?.focus()]], []);
  useHotkeys([["/", () => input.current?.focus()]]);
  const firstHref = found[0]?.href;
  useEffect(() => {
    if (firstHref) combobox.selectFirstOption();
  }, [firstHref, combobox.selectFirstOption]);

  useEffect(() => {
    if (firstHref && entered === text) go(firstHref);
  });

  function go(href: string): void {
    setEntered(undefined);
    setTyped("");
    input.current?.blur();
    navigate(href);
  }

  return (
    <Combobox store={combobox} onOptionSubmit={go} width={420} position="bottom-start" shadow="md">
      <Combobox.Target>
        <TextInput
          ref={input}
          aria-label="Find a page, player or reference"
          placeholder="Page, player or reference"
          size="xs"
          w={280}
          mx="auto"
          maxLength={64}
          leftSection={<Search size={15} />}
          rightSection={<Kbd size="xs">/</Kbd>}
          value={typed}
          onChange={({ target }) => {
            setEntered(undefined);
            setTyped(target.value);
            combobox.openDropdown();
          }}
          onKeyDown={({ key }) => key === "Enter" && !firstHref && setEntered(text)}
          onBlur={() => combobox.closeDropdown()}
        />
      </Combobox.Target>
      <Combobox.Dropdown hidden={text === ""}>
        <Combobox.Options aria-label="Found" mah="70vh" style={{ overflowY: "auto" }}>
          {found.map(({ href, label, kind }) => (
            <Combobox.Option key={href} value={href}>
              <Group justify="space-between" wrap="nowrap">
                {label}
                <Text span size="xs">
                  {kind}
                </Text>
              </Group>
            </Combobox.Option>
          ))}
        </Combobox.Options>
        {found.length === 0 && (
          <Combobox.Empty>{isCurrent ? "Nothing matches." : "Searching…"}</Combobox.Empty>
        )}
        <ErrorAlert error={records.error} />
      </Combobox.Dropdown>
    </Combobox>
  );
}

function findPages(pages: MenuPage[], text: string): Found[] {
  const has = (name: string): boolean =>
    text !== "" && name.toLowerCase().includes(text.toLowerCase());
  const byLabel = pages.filter(({ label }) => has(label));
  const byGroup = pages.filter(({ label, group }) => !has(label) && has(`${group} ${label}`));
  const inMenu = [...byLabel, ...byGroup].map(({ path, label, group }) => ({
    href: path,
    label,
    kind: `Page in ${group}`,
  }));
  return has(OWN_ACCOUNT.label) ? [...inMenu, OWN_ACCOUNT] : inMenu;
}
