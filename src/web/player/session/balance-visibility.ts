import { create } from "zustand";
import { deviceStorage } from "#shared/storage.ts";

const KEY = "balanceHidden";

export const useBalanceHidden = create<boolean>(() => false);
useBalanceHidden.setState(deviceStorage.read(KEY) === true);

export function toggleBalance(): void {
  useBalanceHidden.setState((isHidden) => !isHidden);
  deviceStorage.write(KEY, useBalanceHidden.getState());
}
