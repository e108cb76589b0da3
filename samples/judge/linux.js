// Loaded before a contestant's script. The judge is Linux, and scripts ask for that before they read /dev/stdin.
if (process.platform !== "linux") {
  const fs = require("fs");
  const readFileSync = fs.readFileSync;
  fs.readFileSync = (path, ...options) => readFileSync(path === "/dev/stdin" ? 0 : path, ...options);
  require("os").platform = () => "linux";
  Object.defineProperty(process, "platform", { value: "linux" });
}
