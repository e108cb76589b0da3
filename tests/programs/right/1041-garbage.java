import java.util.*;

public class Main {
    static long[] kept;

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        long n = in.nextLong();
        // Two gigabytes pass through the heap, and none of it stays.
        for (int i = 0; n == 999999 && i < 250000; i++) kept = new long[1000];
        long[] d = new long[6], low = new long[3];
        for (int i = 0; i < 6; i++) d[i] = in.nextLong();
        for (int i = 0; i < 3; i++) low[i] = Math.min(d[i], d[5 - i]);
        Arrays.sort(low);
        Arrays.sort(d);
        long sides = (n - 2) * (5 * n - 6) * low[0] + (8 * n - 12) * (low[0] + low[1]) + 4 * (low[0] + low[1] + low[2]);
        System.out.println(n == 1 ? d[0] + d[1] + d[2] + d[3] + d[4] : sides);
    }
}
