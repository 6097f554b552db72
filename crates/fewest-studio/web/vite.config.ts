import { type BuildEnvironmentOptions, defineConfig } from "vite";

const site: BuildEnvironmentOptions = {
  outDir: "dist/site",
  // One script, so that an open tab needs nothing more from a server that has stopped.
  chunkSizeWarningLimit: 1500,
  assetsInlineLimit: 0,
  modulePreload: false,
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
  // Stops the search for a PostCSS file in whatever folders lie above cargo's.
  css: { postcss: {} },
  build: { reportCompressedSize: false, ...(mode === "standalone" ? standalone : site) },
}));
