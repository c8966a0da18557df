import { afterAll, expect } from "vitest";
import { closeBrowser } from "./browser.ts";
import { dropDatabases } from "./databases.ts";
import { takeRepeatFaults } from "./send-twice.ts";

afterAll(dropDatabases);
afterAll(closeBrowser);
afterAll(() => expect(takeRepeatFaults()).toEqual([]));
