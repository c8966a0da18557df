import { afterAll, expect } from "vitest";
import { closeBrowser } from "./browser.ts";
import { takeRepeatFaults } from "./send-twice.ts";

afterAll(closeBrowser);
afterAll(() => expect(takeRepeatFaults()).toEqual([]));
