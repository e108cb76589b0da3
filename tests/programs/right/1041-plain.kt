fun main() {
    val n = readLine()!!.trim().toLong()
    val d = readLine()!!.trim().split(" ").map { it.toLong() }
    val (a, b, c) = (0..2).map { minOf(d[it], d[5 - it]) }.sorted()
    println(if (n == 1L) d.sorted().take(5).sum() else (n - 2) * (5 * n - 6) * a + (8 * n - 12) * (a + b) + 4 * (a + b + c))
}
