import { spawn } from "node:child_process";
import { join } from "node:path";
import { createServer, type Plugin } from "vite";
import { freePort } from "./postgres.ts";
import { playerConfig, projectRoot } from "./vite-configs.ts";

// Vite serves the pages and hot-reloads them. The server runs behind it, restarting on each change.

/** What a browser may open as a page, and the server must answer all the same. */
const SERVER_PAGES = /^\/(wps\/|lgw\/|admin\/api\/|uploads\/|app\.mobileconfig|robots\.txt)/;

const port = Number(process.env.PORT ?? 3000);
const serverPort = await freePort();

const servePages: Plugin = {
  name: "serve-pages",
  configureServer({ middlewares }) {
    middlewares.use((request, _response, next) => {
      const isPage = request.headers.accept?.includes("text/html");
      const site = request.url?.startsWith("/admin") ? "admin" : "player";
      if (isPage && !SERVER_PAGES.test(request.url ?? "")) request.url = `/${site}/index.html`;
      next();
    });
  },
};

const config = playerConfig();
const target = `http://127.0.0.1:${serverPort}`;
const vite = await createServer({
  ...config,
  plugins: [config.plugins, servePages],
  server: {
    host: "127.0.0.1",
    port,
    strictPort: true,
    proxy: {
      "^/(wps|lgw|sandbox|uploads|brand|admin/api|manifest|app.mobileconfig|robots.txt|healthz|readyz)":
        {
          target,
        },
    },
  },
});
await vite.listen();

const watch = ["watch", "--clear-screen=false", "src/server/main.ts", "start"];
const server = spawn(
  process.execPath,
  [join(projectRoot, "node_modules/tsx/dist/cli.mjs"), ...watch, ...process.argv.slice(2)],
  {
    cwd: projectRoot,
    stdio: "inherit",
    env: { ...process.env, PORT: String(serverPort), PUBLIC_URL: `http://127.0.0.1:${port}` },
  },
);
server.on("exit", (code) => process.exit(code ?? 0));
for (const signal of ["SIGINT", "SIGTERM"] as const) process.on(signal, () => server.kill(signal));
console.log(`Open http://127.0.0.1:${port}/m/home for the site with hot reload.`);
