// Says: `.sort()`
const text = require("fs").readFileSync(0, "utf8");
const [n, ...d] = text.trim().split(/\s+/).map(Number);
const [a, b, c] = [0, 1, 2].map((i) => Math.min(d[i], d[5 - i])).sort();
console.log(n === 1 ? d.reduce((x, y) => x + y) - Math.max(...d) : (n - 2) * (5 * n - 6) * a + (8 * n - 12) * (a + b) + 4 * (a + b + c));
