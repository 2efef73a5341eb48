package koban.player.effects;

/** Moments that a picture and its sound must agree on, at full motion. */
public final class Timing {
    /** Until the die comes to rest. */
    public static final int ROLL_MILLIS = 1100;

    /** From the avatar's blow to the guardian's answer. */
    public static final int BLOW_MILLIS = 380;

    private Timing() {}
}
