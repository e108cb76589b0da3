import { defineConfig, type Plugin } from "vite";

/** They are in `public`, since the manifest names them. */
const FOR_HOME_SCREENS = ["manifest.json", "icon.png"];

/** Tells the service worker which files the build has. */
const listFiles: Plugin = {
  name: "list-files",
  generateBundle(_, bundle) {
    const worker = bundle["sw.js"];
    const files = [...Object.keys(bundle).filter((file) => file.startsWith("assets/")), ...FOR_HOME_SCREENS];
    if (worker?.type === "chunk") worker.code = worker.code.replace("FILES_OF_THE_BUILD", files.join(" "));
  },
  enforce: "post",
};

export default defineConfig({
  // Relative addresses let the build be served under any path.
  base: "./",
  plugins: [listFiles],
  build: {
    modulePreload: false,
    license: { fileName: "NOTICES-JAVASCRIPT.md" },
    rolldownOptions: {
      input: { index: "index.html", sw: "src/service-worker.ts" },
      output: { entryFileNames: ({ name }) => (name === "sw" ? "sw.js" : "assets/[name]-[hash].js") },
    },
  },
});
