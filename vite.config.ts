import { defineConfig } from "vite";

// Foundry finds sheets and data models by their class names.
const keepNames = { class: true, function: false };
const minify = { compress: { keepNames }, mangle: { keepNames } };
const output = { minify, chunkFileNames: "chunks/[name]-[hash].js" };

/** The bundle alone. tools/build.ts adds the rest of the system. */
export default defineConfig({
  // Relative addresses work under any route prefix.
  base: "./",
  publicDir: false,
  logLevel: "warn",
  worker: { format: "es", rolldownOptions: { output: { ...output, entryFileNames: output.chunkFileNames } } },
  build: {
    target: "es2023",
    assetsInlineLimit: 0,
    modulePreload: false,
    reportCompressedSize: false,
    rolldownOptions: {
      input: { riposte: "src/foundry/main.ts", styles: "styles/riposte.css" },
      // These are drawn after bundling, beside the style sheet.
      external: [/^(\.\/)?(icons|glyphs)\/[\w-]+\.svg$/],
      output: {
        ...output,
        entryFileNames: "[name].js",
        assetFileNames: ({ names: [name = ""] }) => {
          if (name === "styles.css") return "riposte.css";
          return /\.woff2?$/.test(name) ? "fonts/[name][extname]" : "assets/[name]-[hash][extname]";
        },
      },
    },
  },
});
