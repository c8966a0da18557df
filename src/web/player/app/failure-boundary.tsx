import { Component, type ReactNode } from "react";
import { Failed, Loading } from "../ui/states.tsx";

interface State {
  error?: unknown;
  offersRetry?: boolean;
}

const SPINNER_TIME = 1_500;

/** Catches a part that fails to load or to render, which React also logs: a spinner, then Retry. */
export class FailureBoundary extends Component<{ children: ReactNode }, State> {
  override state: State = {};

  static getDerivedStateFromError(error: unknown): State {
    return { error };
  }

  override componentDidCatch(): void {
    setTimeout(() => this.setState({ offersRetry: true }), SPINNER_TIME);
  }

  override render(): ReactNode {
    const { error, offersRetry } = this.state;
    if (!error) return this.props.children;
    // A reload, because browsers remember a failed import for as long as the page lives.
    return offersRetry ? <Failed error={error} onRetry={() => location.reload()} /> : <Loading />;
  }
}
