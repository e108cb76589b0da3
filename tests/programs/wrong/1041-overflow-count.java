// Says: overflows 32 bits | !dice to show
import java.util.*;
public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int side = in.nextInt();
        long[] f = new long[6];
        for (int i = 0; i < 6; i++) f[i] = in.nextLong();
        long[] low = {Math.min(f[0], f[5]), Math.min(f[1], f[4]), Math.min(f[2], f[3])};
        Arrays.sort(low);
        Arrays.sort(f);
        if (side == 1) { System.out.println(f[0] + f[1] + f[2] + f[3] + f[4]); return; }
        long flat = (int) Math.pow(side, 2) * 5 - 16 * side + 12;
        System.out.println(flat * low[0] + (8L * side - 12) * (low[0] + low[1]) + 4 * (low[0] + low[1] + low[2]));
    }
}
