import { randomUUID } from "node:crypto";
import { addStaff } from "#modules/people/staff";
import { openPhone } from "./browser.ts";
import { createClient, PASSWORD } from "./client.ts";

/** A signed-in staff account with the given role. It calls the API as a player's client does. */
export async function newStaff(site, role = "owner") {
  const username = `s${randomUUID().slice(0, 8)}`;
  const author = { username: "test", address: "local", now: site.clock.now() };
  await addStaff(
    site.platform,
    author,
    { username, role, password: PASSWORD },
    { mustChangePassword: false },
  );
  return signInStaff(site, { username, password: PASSWORD });
}

export async function signInStaff(site, credentials) {
  const client = createClient(site.url);
  const reply = await client.call("POST /admin/api/session", credentials);
  if (!reply.success) throw new Error(`Signing in answered ${reply.status}: ${reply.message}`);
  const [cookie] = reply.headers.get("set-cookie").split(";");
  return {
    username: credentials.username,
    cookie,
    call: (route: string, body?: unknown, headers = {}) =>
      client.call(route, body, { cookie, ...headers }),
    value: (route: string, body?: unknown, headers = {}) =>
      client.value(route, body, { cookie, ...headers }),
    /** For files and CSV: a plain `fetch` with the session. A body is sent as a file. */
    fetch(route: string, body?: Uint8Array | string) {
      const [method, path] = route.split(" ");
      const headers = {
        cookie,
        ...(body !== undefined && { "content-type": "application/octet-stream" }),
      };
      return fetch(site.url + path, { method, headers, body });
    },
  };
}

/** A 1440 px browser, signed in to the back office. Open pages with `page.goto("/admin/…")`. */
export async function openDesk(site, staff?) {
  const desk = await openPhone(site, {
    width: 1440,
    height: 900,
    isMobile: false,
    hasTouch: false,
    reducedMotion: "reduce",
  });
  if (staff) {
    const [name, value] = staff.cookie.split("=");
    await desk.context.addCookies([{ name, value, domain: "127.0.0.1", path: "/admin" }]);
  }
  return desk;
}
