package games.yomi.hitblow.solver.exact;

/** Bitwise work on whole rows. Each loop is kept small enough for the JIT compiler to turn into vector instructions. */
final class Bits {
    private Bits() {}

    /** How many bits a number needs. */
    static int length(int number) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(number);
    }

    static void or(long[] into, long[] a, long[] b, long[] c, long[] d) {
        for (int i = 0; i < into.length; i++) {
            into[i] = a[i] | b[i] | c[i] | d[i];
        }
    }

    static void or(long[] into, long[] a) {
        for (int i = 0; i < into.length; i++) {
            into[i] |= a[i];
        }
    }

    /** A full adder on every bit: adds two rows to {@code sum} and writes out what they carry. */
    static void add(long[] sum, long[] a, long[] b, long[] carry) {
        for (int i = 0; i < sum.length; i++) {
            long first = a[i];
            long old = sum[i];
            long half = first ^ b[i];
            sum[i] = half ^ old;
            carry[i] = first ^ (half & (first ^ old));
        }
    }
}
