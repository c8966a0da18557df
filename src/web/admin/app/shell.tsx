import {
  ActionIcon,
  AppShell,
  Badge,
  Button,
  Group,
  Loader,
  Menu,
  Text,
  useComputedColorScheme,
  useMantineColorScheme,
} from "@mantine/core";
import { ChevronDown, ExternalLink, Moon, Scale, Sun } from "lucide-react";
import { type ReactNode, Suspense } from "react";
import { Link, Redirect, Route, Switch } from "wouter";
import { useLiveUpdates } from "../session/use-live-updates.ts";
import { useMay, useSignOut, useSite, useStaff } from "../session/use-staff.ts";
import { type AdminRoute, MENU_GROUPS, type MenuPage } from "../ui/admin-route.ts";
import { QuickSearch } from "./quick-search.tsx";
import { SideMenu } from "./side-menu.tsx";

const everyRoute = Object.values(
  import.meta.glob<AdminRoute[]>("../features/*/routes.ts", { eager: true, import: "default" }),
).flat();

export function Shell(): ReactNode {
  const may = useMay();
  const routes = everyRoute.filter(({ permission }) => !permission || may(permission));
  const pages = MENU_GROUPS.flatMap((group) =>
    routes.flatMap(({ path, menu }) => (menu?.group === group ? [{ path, ...menu }] : [])),
  );
  useLiveUpdates();

  return (
    <AppShell header={{ height: 52 }} navbar={{ width: 232, breakpoint: 0 }} padding="lg">
      <AppShell.Header>
        <TopBar pages={pages} />
      </AppShell.Header>
      <AppShell.Navbar>
        <SideMenu pages={pages} />
      </AppShell.Navbar>
      <AppShell.Main>
        <Suspense fallback={<Loader role="progressbar" aria-label="Loading" />}>
          <Switch>
            {routes.map(({ path, page: Page }) => (
              <Route key={path} path={path}>
                <Page />
              </Route>
            ))}
            <Redirect to={pages[0]?.path ?? "/account"} replace />
          </Switch>
        </Suspense>
      </AppShell.Main>
    </AppShell>
  );
}

function TopBar({ pages }: { pages: MenuPage[] }): ReactNode {
  const { info, mode, timeZone, hasOpened, maintenance, maintenanceNotice } = useSite();
  const { username, role } = useStaff();
  const signOut = useSignOut();
  return (
    <Group h="100%" px="md" gap="sm" wrap="nowrap">
      <Scale size={22} color="var(--mantine-primary-color-filled)" />
      <Text fw={700}>{info.brand.name}</Text>
      {mode === "demo" && <Badge>Demo data</Badge>}
      {!hasOpened && (
        <Badge component={Link} href="/launch" color="red.9" variant="filled">
          Not open yet
        </Badge>
      )}
      {maintenanceNotice && (
        <Badge color="red.9" variant="filled">
          {maintenance ? "Closed for maintenance" : "Maintenance is scheduled"}
        </Badge>
      )}
      <QuickSearch pages={pages} />
      <Text size="xs" c="dimmed">
        Times are in {timeZone}
      </Text>
      <Button
        component="a"
        href="/m/home"
        target="_blank"
        variant="subtle"
        size="xs"
        rightSection={<ExternalLink size={14} />}
      >
        Player site
      </Button>
      <SchemeToggle />
      <Menu position="bottom-end">
        <Menu.Target>
          <Button variant="default" size="xs" rightSection={<ChevronDown size={14} />}>
            {username} · {role}
          </Button>
        </Menu.Target>
        <Menu.Dropdown>
          <Menu.Item component={Link} href="/account">
            My account
          </Menu.Item>
          <Menu.Item onClick={signOut}>Sign out</Menu.Item>
        </Menu.Dropdown>
      </Menu>
    </Group>
  );
}

function SchemeToggle(): ReactNode {
  const { setColorScheme } = useMantineColorScheme();
  const other = useComputedColorScheme() === "dark" ? "light" : "dark";
  return (
    <ActionIcon
      variant="default"
      size={30}
      aria-label={`Use the ${other} theme`}
      onClick={() => setColorScheme(other)}
    >
      {other === "dark" ? <Moon size={16} /> : <Sun size={16} />}
    </ActionIcon>
  );
}
