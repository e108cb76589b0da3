const lines = [];
require("readline")
  .createInterface({ input: process.stdin, output: process.stdout })
  .on("line", (line) => lines.push(line.trim()))
  .on("close", () => {
    const n = BigInt(lines[0]);
    const d = lines[1].split(" ").map(Number);
    const [a, b, c] = [0, 1, 2].map((i) => Math.min(d[i], d[5 - i])).sort((x, y) => x - y).map(BigInt);
    const alone = d.reduce((x, y) => x + y) - Math.max(...d);
    console.log(String(n === 1n ? alone : (n - 2n) * (5n * n - 6n) * a + (8n * n - 12n) * (a + b) + 4n * (a + b + c)));
    process.exit();
  });
