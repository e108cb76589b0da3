// Runs the page's own code and the real library in Node, as tabs that share a storage. A reload then takes a millisecond.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "vite";

const path = (name) => fileURLToPath(new URL(name, import.meta.url));

const library = await import("../../src/wasm/editor/cubewright_wasm.js");
library.initSync({ module: readFileSync(path("../../src/wasm/editor/cubewright_wasm_bg.wasm")) });

const sharedLibrary = {
  name: "shared-library",
  enforce: "pre",
  load: (id) => (id.includes("/wasm/editor/") ? "export default () => {}; export const ask = host.ask;" : null),
};
const [{ output }] = await build({
  configFile: false,
  logLevel: "error",
  plugins: [sharedLibrary],
  build: { write: false, minify: false, lib: { entry: path("page.js"), formats: ["es"] } },
});
const AsyncFunction = (async () => {}).constructor;
const start = new AsyncFunction("host", "localStorage", "sessionStorage", "addEventListener", "navigator", "fetch", output[0].code);

/** A view of `items` as a browser's storage, with room for so many characters. */
function storageOf(items, room, onChange = () => {}) {
  const size = () => Object.entries(items).reduce((sum, [key, text]) => sum + key.length + text.length, 0);
  const methods = {
    getItem: (key) => items[key] ?? null,
    setItem(key, text) {
      const growth = text.length + (key in items ? -items[key].length : key.length);
      if (room < Infinity && size() + growth > room) throw new DOMException("full", "QuotaExceededError");
      items[key] = text;
      onChange(key);
    },
    removeItem(key) {
      if (key in items) onChange(key);
      delete items[key];
    },
  };
  return new Proxy(items, { get: (_, name) => methods[name] });
}

class Tab {
  session = {};
  /** The keys that other tabs have changed, of which this one has yet to hear. */
  news = [];

  constructor(browser) {
    this.browser = browser;
  }

  async load() {
    const { items, room, tabs } = this.browser;
    const tell = (key) => tabs.forEach((other) => other !== this && other.news.push(key));
    const host = { ask: library.ask };
    this.news = [];
    this.listeners = {};
    const listen = (name, listener) => (this.listeners[name] = listener);
    const fetch = async () => ({ arrayBuffer: () => null });
    await start(host, storageOf(items, room, tell), storageOf(this.session, Infinity), listen, { language: "en" }, fetch);
    this.page = host.page;
    return this;
  }

  hear() {
    for (const key of this.news.splice(0)) this.listeners.storage({ key });
  }
}

export class Browser {
  items = {};
  tabs = [];

  constructor(room = Infinity) {
    this.room = room;
  }

  newTab() {
    this.tabs.push(new Tab(this));
    return this.tabs.at(-1).load();
  }
}
