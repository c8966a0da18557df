import { create } from "zustand";

interface Question {
  title: string;
  message: string;
  confirmLabel: string;
}

export const useConfirm = create<{ asked?: Question & { answer(isYes: boolean): void } }>(
  () => ({}),
);

/** Asks a question with Cancel and one other button, and resolves true for the other. */
export function confirmDialog(question: Question): Promise<boolean> {
  useConfirm.getState().asked?.answer(false);
  return new Promise((resolve) => {
    const answer = (isYes: boolean): void => {
      useConfirm.setState({ asked: undefined });
      resolve(isYes);
    };
    useConfirm.setState({ asked: { ...question, answer } });
  });
}
