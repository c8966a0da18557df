import { chmod, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";
import { build } from "vite";
import { sourceMessages } from "./lingui-plugin.ts";
import {
  adminConfig,
  playerConfig,
  projectRoot,
  renderConfig,
  serverConfig,
  serviceWorkerConfig,
} from "./vite-configs.ts";

const dist = join(projectRoot, "dist");

/** Writes .br and .gz files beside the assets, so that the server never compresses one twice. */
async function precompress(folder: string): Promise<void> {
  const names = await readdir(folder, { recursive: true });
  const paths = names
    .filter((name) => /\.(js|css|svg)$/.test(name))
    .map((name) => join(folder, name));
  await Promise.all(
    paths.map(async (path) => {
      // The best level is slow, and only phones need it.
      const params = { [constants.BROTLI_PARAM_QUALITY]: path.includes("admin") ? 6 : 11 };
      const content = await readFile(path);
      await writeFile(`${path}.br`, await promisify(brotliCompress)(content, { params }));
      await writeFile(`${path}.gz`, await promisify(gzip)(content, { level: 9 }));
    }),
  );
}

/** The server sends a page itself, with its own headers, so it must not be served as a file. */
async function moveTemplate(site: string): Promise<void> {
  await rename(join(dist, "web", site, "index.html"), join(dist, "render", `${site}.html`));
  await rm(join(dist, "web", site), { recursive: true });
}

async function filesOfFirstPage(): Promise<string[]> {
  const html = await readFile(join(dist, "web/player/index.html"), "utf8");
  return [...new Set(html.match(/\/assets\/[\w.-]+/g))];
}

process.env.NODE_ENV = "production";
await build(playerConfig());
await build(serviceWorkerConfig(await filesOfFirstPage()));
await build(adminConfig());
await Promise.all([precompress(join(dist, "web")), build(renderConfig()), build(serverConfig())]);
await moveTemplate("player");
await moveTemplate("admin");
await writeFile(join(dist, "strings.json"), JSON.stringify(Object.fromEntries(sourceMessages)));
await chmod(join(dist, "server/main.js"), 0o755);
