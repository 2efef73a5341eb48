package koban.player.effects;

import java.awt.Toolkit;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import javax.swing.JComponent;
import javax.swing.Timer;

/** Repaints whatever is moving. Its one timer runs only while something is. For the event thread. */
public final class Animator {
    // Moments that a picture and its sound must agree on, at full motion.
    /** Until the die comes to rest. */
    public static final int ROLL_MILLIS = 1100;

    /** From the avatar's blow to the guardian's answer. */
    public static final int BLOW_MILLIS = 380;

    private static final int FRAME_MILLIS = 16;

    private final List<Moving> moving = new ArrayList<>();
    private final Timer frames = new Timer(FRAME_MILLIS, tick -> nextFrame());
    private Motion motion = Motion.FULL;

    private record Moving(JComponent component, Tween tween) {}

    public void setMotion(Motion value) {
        motion = value;
    }

    /** The time that an animation takes under the motion setting. */
    public int shortened(int millis) {
        return motion.shortened(millis);
    }

    public Tween start(JComponent component, int millis) {
        return linger(component, shortened(millis));
    }

    /** For words that need their time to be read, whatever the motion setting. */
    public Tween linger(JComponent component, int millis) {
        component.repaint();
        if (millis == 0) {
            return Tween.DONE;
        }
        Tween tween = new Tween(System.nanoTime(), TimeUnit.MILLISECONDS.toNanos(millis));
        moving.add(new Moving(component, tween));
        frames.start();
        return tween;
    }

    /** Whether things should appear in place rather than move there. */
    public boolean isStill() {
        return motion == Motion.NONE;
    }

    private void nextFrame() {
        moving.forEach(one -> one.component.repaint());
        moving.removeIf(one -> one.tween.isDone());
        if (moving.isEmpty()) {
            frames.stop();
        }
        // X11 otherwise holds frames back until the mouse moves.
        Toolkit.getDefaultToolkit().sync();
    }
}
