import { msg } from "@lingui/core/macro";
import { Component, type ReactNode, Suspense } from "react";
import { i18n } from "#shared/i18n.ts";
import { toast } from "./toast-store.ts";

/** Holds a lazy part such as a dialog. If it cannot be loaded, the page says so and carries on. */
export class OnDemand extends Component<{ children: ReactNode }, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  override componentDidCatch(): void {
    toast.error(
      i18n._(msg`Part of the page could not be loaded. Check your connection and reload.`),
    );
  }

  override render(): ReactNode {
    const { children } = this.props;
    return children && !this.state.hasFailed && <Suspense>{children}</Suspense>;
  }
}
