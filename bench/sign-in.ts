import type { Caller } from "./time-ratio.ts";

export const PASSWORD = "benchmark password";

/** Signs in as the demo's owner, on a server whose DEMO_PASSWORD is ours. */
export async function signInAsOwner(url: string): Promise<{ cookie: string }> {
  const response = await fetch(`${url}/admin/api/session`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ username: "admin", password: PASSWORD }),
  });
  const [cookie = ""] = response.headers.get("set-cookie")?.split(";") ?? [];
  return { cookie };
}

export function callerOf(baseUrl: string, headers: Record<string, string>): Caller {
  return {
    async get(path) {
      const response = await fetch(`${baseUrl}/${path}`, { headers });
      if (!response.ok) throw new Error(`${path} answered ${response.status}`);
      return response;
    },
  };
}
