// Says: A judge has no such file
using System;
using System.Linq;

namespace Baekjoon {
    class Program {
        static void Main() {
#if !ONLINE_JUDGE
            Console.SetIn(new System.IO.StreamReader("input.txt"));
#endif
            long n = long.Parse(Console.ReadLine());
            long[] d = Array.ConvertAll(Console.ReadLine().Split(), long.Parse);
            long[] low = Enumerable.Range(0, 3).Select(i => Math.Min(d[i], d[5 - i])).OrderBy(x => x).ToArray();
            long a = low[0], b = low[1], c = low[2];
            Console.WriteLine(n == 1 ? d.Sum() - d.Max() : (n - 2) * (5 * n - 6) * a + (8 * n - 12) * (a + b) + 4 * (a + b + c));
        }
    }
}
