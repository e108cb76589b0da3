// Says: stress runs whole programs | !Crash
public class CubeOfDice {
    public long minimumSum(int n, int[] values) {
        long[] low = new long[3];
        for (int i = 0; i < 3; i++) low[i] = Math.min(values[i], values[5 - i]);
        java.util.Arrays.sort(low);
        java.util.Arrays.sort(values);
        if (n == 1) return values[0] + values[1] + values[2] + values[3] + values[4];
        return (n - 2) * (5L * n - 6) * low[0] + (8L * n - 12) * (low[0] + low[1]) + 4 * (low[0] + low[1] + low[2]);
    }
}
