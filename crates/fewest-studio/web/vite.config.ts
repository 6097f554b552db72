import { readFileSync } from "node:fs";
import { type BuildEnvironmentOptions, defineConfig, type Plugin } from "vite";

const LICENCES = "licences.txt";

/** Vite gathers the licences of bundled scripts. This adds those of assets, such as fonts. */
const assetLicences: Plugin = {
  name: "asset-licences",
  generateBundle: {
    order: "post",
    handler(_, bundle) {
      const licences = bundle[LICENCES];
      if (licences?.type !== "asset") return;
      const sources = Object.values(bundle).flatMap((file) =>
        file.type === "asset" ? file.originalFileNames : [],
      );
      const packages = sources.flatMap(
        (path) => path.match(/(?<=node_modules\/)(?:@[^/]+\/)?[^/]+/) ?? [],
      );
      for (const name of [...new Set(packages)].sort()) {
        const text = readFileSync(`node_modules/${name}/LICENSE`, "utf8");
        licences.source += `\n## ${name}\n\n${text}`;
      }
    },
  },
};

const site: BuildEnvironmentOptions = {
  outDir: "dist/site",
  // One script, so that an open tab needs nothing more from a server that has stopped.
  chunkSizeWarningLimit: 1500,
  assetsInlineLimit: 0,
  modulePreload: false,
  license: { fileName: LICENCES },
};

const standalone: BuildEnvironmentOptions = {
  outDir: "dist/standalone",
  lib: {
    entry: "src/player/standalone.ts",
    formats: ["iife"],
    name: "fewestPlayer",
    fileName: () => "player.js",
    cssFileName: "player",
  },
};

export default defineConfig(({ mode }) => ({
  logLevel: "warn",
  plugins: [assetLicences],
  // Stops the search for a PostCSS file in whatever folders lie above cargo's.
  css: { postcss: {} },
  build: { reportCompressedSize: false, ...(mode === "standalone" ? standalone : site) },
}));
