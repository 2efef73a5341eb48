package koban.player.effects;

/** How far an animation has come, by the clock, so that a slow frame never makes it last longer. */
public record Tween(long startNanos, long nanos) {
    public static final Tween DONE = new Tween(0, 0);

    /** From 0 to 1. */
    public double progress() {
        return nanos == 0 ? 1 : clamped((System.nanoTime() - startNanos) / (double) nanos);
    }

    public boolean isDone() {
        return progress() >= 1;
    }

    /** The progress of one part of the animation, such as its second half. */
    public double part(double from, double to) {
        return clamped((progress() - from) / (to - from));
    }

    /** A value on its way from one number to another, slowing as it arrives. */
    public double between(double from, double to) {
        return from + (to - from) * eased(progress());
    }

    public static double eased(double progress) {
        return 1 - Math.pow(1 - progress, 3);
    }

    /** Rises from 0 to 1 and falls back. */
    public static double arch(double progress) {
        return 4 * progress * (1 - progress);
    }

    /** Grows from 0 to a little over 1, and settles. */
    public static double popped(double progress) {
        return eased(progress) + 0.3 * arch(progress) * progress;
    }

    /** Swings between -1 and 1, ever less. */
    public static double shaken(double progress) {
        return Math.sin(progress * 6 * Math.PI) * (1 - progress);
    }

    private static double clamped(double value) {
        return Math.max(0, Math.min(1, value));
    }
}
