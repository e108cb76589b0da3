import { defineConfig } from "vite";

// Relative addresses let the build be served under any path.
export default defineConfig({ base: "./", build: { modulePreload: false } });
