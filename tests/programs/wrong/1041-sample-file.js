// Says: read standard input in its place | !remove that line
const words = require("fs").readFileSync("sample.txt", "utf8").trim().split(/\s+/).map(Number);
const [n, ...v] = words;
const [p, q, r] = [0, 1, 2].map(i => Math.min(v[i], v[5 - i])).sort((a, b) => a - b);
console.log(n === 1 ? v.reduce((a, b) => a + b) - Math.max(...v) : p * (5*n*n - 8*n + 4) + q * (8*n - 8) + r * 4);
