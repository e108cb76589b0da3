import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws Exception {
        if (System.getProperty("ONLINE_JUDGE") == null) System.setIn(new FileInputStream("input.txt"));
        Scanner in = new Scanner(System.in);
        long n = in.nextLong();
        int[] d = new int[6];
        for (int i = 0; i < 6; i++) d[i] = in.nextInt();
        int[] low = {Math.min(d[0], d[5]), Math.min(d[1], d[4]), Math.min(d[2], d[3])};
        Arrays.sort(low);
        Arrays.sort(d);
        long a = low[0], b = low[1], c = low[2];
        if (n == 1) System.out.println(d[0] + d[1] + d[2] + d[3] + d[4]);
        else System.out.println((n - 2) * (5 * n - 6) * a + (8 * n - 12) * (a + b) + 4 * (a + b + c));
    }
}
