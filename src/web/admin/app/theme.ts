import {
  Badge,
  type CSSVariablesResolver,
  createTheme,
  Drawer,
  Modal,
  Notification,
  Paper,
} from "@mantine/core";

const closable = { defaultProps: { closeButtonProps: { "aria-label": "Close" } } };

export const theme = createTheme({
  primaryColor: "violet",
  primaryShade: 7,
  defaultRadius: "md",
  respectReducedMotion: true,
  components: {
    Badge: Badge.extend({ defaultProps: { variant: "light", tt: "none" } }),
    Paper: Paper.extend({ defaultProps: { withBorder: true } }),
    Modal: Modal.extend(closable),
    Drawer: Drawer.extend(closable),
    Notification: Notification.extend(closable),
  },
});

/** Mantine's own dimmed and error colours fall short of WCAG AA. */
export const readableColours: CSSVariablesResolver = () => ({
  variables: {},
  light: { "--mantine-color-dimmed": "#5c636a", "--mantine-color-error": "#c92a2a" },
  dark: { "--mantine-color-dimmed": "#a6a7ab", "--mantine-color-error": "#ff8787" },
});
