// Loaded before a contestant's script. The judge is Linux, and runs it in a folder from which dev/stdin is the input too.
const fs = require("fs");
const isInput = (path) => typeof path === "string" && /^(\.?\/)?dev\/stdin$/.test(path);
const { readFileSync, readFile, createReadStream, openSync } = fs;
fs.readFileSync = (path, ...rest) => readFileSync(isInput(path) ? 0 : path, ...rest);
fs.readFile = (path, ...rest) => readFile(isInput(path) ? 0 : path, ...rest);
fs.createReadStream = (path, ...rest) => (isInput(path) ? process.stdin : createReadStream(path, ...rest));
fs.openSync = (path, ...rest) => (isInput(path) ? 0 : openSync(path, ...rest));
require("os").platform = () => "linux";
Object.defineProperty(process, "platform", { value: "linux" });
