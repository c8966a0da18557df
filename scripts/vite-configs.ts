import { readdirSync } from "node:fs";
import { resolve } from "node:path";
import react from "@vitejs/plugin-react";
import type { InlineConfig, Plugin } from "vite";
import { lingui } from "./lingui-plugin.ts";

export const projectRoot = resolve(import.meta.dirname, "..");

const BROWSERS = ["chrome87", "safari15.4"];
const base = { configFile: false, logLevel: "warn" } satisfies InlineConfig;

function web(): InlineConfig {
  return { ...base, root: resolve(projectRoot, "src/web"), plugins: [lingui(), react()] };
}

export function playerConfig(): InlineConfig {
  const config = web();
  return {
    ...config,
    plugins: [config.plugins, inlineFirstStyles(), compileEntryEagerly()],
    build: {
      outDir: resolve(projectRoot, "dist/web"),
      emptyOutDir: true,
      target: BROWSERS,
      assetsInlineLimit: 0,
      modulePreload: { polyfill: false },
      rolldownOptions: {
        input: resolve(projectRoot, "src/web/player/index.html"),
        // All that the first page needs goes in one file, which compresses best.
        output: { codeSplitting: { groups: [{ name: "first-page", tags: ["$initial"] }] } },
      },
    },
  };
}

/** The list of files changes with each build, and a changed worker is what makes a phone update. */
export function serviceWorkerConfig(shellFiles: string[]): InlineConfig {
  return {
    ...base,
    root: projectRoot,
    publicDir: false,
    define: { SHELL_FILES: JSON.stringify(shellFiles) },
    build: {
      outDir: "dist/web",
      emptyOutDir: false,
      target: BROWSERS,
      rolldownOptions: {
        input: resolve(projectRoot, "src/web/player/app/service-worker.ts"),
        output: { format: "iife", entryFileNames: "sw.js" },
      },
    },
  };
}

/** Built beside the player site, and apart from it, so that neither carries the other's code. */
export function adminConfig(): InlineConfig {
  return {
    ...web(),
    publicDir: false,
    build: {
      outDir: resolve(projectRoot, "dist/web"),
      emptyOutDir: false,
      assetsDir: "assets/admin",
      chunkSizeWarningLimit: 1_000,
      rolldownOptions: { input: resolve(projectRoot, "src/web/admin/index.html") },
    },
  };
}

/** The player site for the server, with React inside it, so that React is no run-time dependency. */
export function renderConfig(): InlineConfig {
  return {
    ...web(),
    publicDir: false,
    ssr: { noExternal: true },
    define: { "process.env.NODE_ENV": '"production"' },
    build: {
      ssr: "player/render.tsx",
      outDir: resolve(projectRoot, "dist/render"),
      emptyOutDir: true,
    },
  };
}

/** A worker thread is started from a file of its own. */
export function serverConfig(): InlineConfig {
  const folder = resolve(projectRoot, "src/server");
  const workers = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) =>
    name.endsWith("-worker.ts"),
  );
  return {
    ...base,
    root: projectRoot,
    publicDir: false,
    build: {
      ssr: true,
      rolldownOptions: { input: ["main.ts", ...workers].map((name) => resolve(folder, name)) },
      outDir: "dist/server",
      emptyOutDir: true,
      target: "node20",
    },
  };
}

/** Puts the page's own styles into its HTML, which saves a round trip before the first paint. */
function inlineFirstStyles(): Plugin {
  return {
    name: "inline-first-styles",
    transformIndexHtml: {
      order: "post",
      handler: (html, { bundle }) =>
        html.replace(/<link rel="stylesheet"[^>]* href="\/([^"]+)">/g, (link, file: string) => {
          const asset = bundle?.[file];
          return asset?.type === "asset" ? `<style>${asset.source}</style>` : link;
        }),
    },
  };
}

/** Has Chrome compile the first page's code as it downloads, off the main thread. */
function compileEntryEagerly(): Plugin {
  return {
    name: "compile-entry-eagerly",
    generateBundle: {
      // The hint counts only on the first line, where Vite puts a line of its own.
      order: "post",
      handler(_, bundle) {
        for (const file of Object.values(bundle)) {
          if (file.type !== "chunk" || !file.isEntry) continue;
          file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
        }
      },
    },
  };
}
