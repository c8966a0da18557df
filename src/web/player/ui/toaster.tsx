import { CircleAlert, CircleCheck, Info } from "lucide-react";
import type { ReactNode } from "react";
import { Spinner } from "./spinner.tsx";
import { type Toast, useToast } from "./toast-store.ts";
import styles from "./toaster.module.css";

const icons: Record<Toast["kind"], ReactNode> = {
  info: <Info size={20} />,
  success: <CircleCheck size={20} />,
  error: <CircleAlert size={20} />,
  loading: <Spinner size={20} />,
};

export function Toaster(): ReactNode {
  const { current } = useToast();
  return (
    <div className={styles.region} role="status" data-testid="toast">
      {current && (
        <p key={current.text} className={styles.toast} data-kind={current.kind}>
          {icons[current.kind]}
          {current.text}
        </p>
      )}
    </div>
  );
}
