import { Modal, type ModalProps } from "@mantine/core";
import type { ReactNode } from "react";

/** Open for as long as it is mounted. Only its own buttons close it, so that nothing typed is lost. */
export function FormModal(props: Omit<ModalProps, "opened">): ReactNode {
  return <Modal opened closeOnClickOutside={false} closeOnEscape={false} {...props} />;
}
