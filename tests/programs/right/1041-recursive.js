const text = require("fs").readFileSync(0, "utf8");
const [n, ...d] = text.trim().split(/\s+/).map(Number);
const [a, b, c] = [0, 1, 2].map((i) => Math.min(d[i], d[5 - i])).sort((x, y) => x - y);
const walls = (m) => (m === 2 ? 0 : m > 200000 ? (m - 2) * (5 * m - 6) : walls(m - 1) + 10 * m - 21);
console.log(n === 1 ? d.reduce((x, y) => x + y) - Math.max(...d) : walls(n) * a + (8 * n - 12) * (a + b) + 4 * (a + b + c));
