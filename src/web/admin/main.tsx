import "@mantine/core/styles.css";
import "@mantine/notifications/styles.css";
import { MantineProvider } from "@mantine/core";
import { Notifications } from "@mantine/notifications";
import { QueryClientProvider } from "@tanstack/react-query";
import { createRoot } from "react-dom/client";
import { Router } from "wouter";
import { App } from "./app/app.tsx";
import { guardClicks } from "./app/guard-clicks.ts";
import { createQueryClient } from "./app/query-client.ts";
import { readableColours, theme } from "./app/theme.ts";

guardClicks();
createRoot(document.getElementById("root") ?? document.body).render(
  <QueryClientProvider client={createQueryClient()}>
    <MantineProvider theme={theme} cssVariablesResolver={readableColours} defaultColorScheme="auto">
      <Notifications position="bottom-right" />
      <Router base="/admin">
        <App />
      </Router>
    </MantineProvider>
  </QueryClientProvider>,
);
