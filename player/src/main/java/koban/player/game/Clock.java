package koban.player.game;

import java.util.concurrent.TimeUnit;
import javax.swing.Timer;
import koban.player.attempt.Attempt;
import koban.rules.action.Action;

/** Counts a timed map's seconds from the first step, and only while play goes on. */
final class Clock implements AttemptDriver.Listener {
    private static final int SECOND = 1000;

    private final AttemptDriver table;
    private final Timer timer;
    private long secondBegan;
    /** Kept through a pause, or pausing often would stop time. */
    private int millisUsed;

    Clock(AttemptDriver table) {
        this.table = table;
        timer = new Timer(SECOND, tick -> {
            secondBegan = System.nanoTime();
            table.perform(new Action.Wait(1));
        });
    }

    @Override
    public void advanced(Attempt before) {
        held();
    }

    @Override
    public void jumped() {
        held();
    }

    @Override
    public void held() {
        boolean due = table.isLive()
                && table.view().timeLeft() != null
                && table.run().game().view(0).steps() > 0;
        if (due && !timer.isRunning()) {
            secondBegan = System.nanoTime() - TimeUnit.MILLISECONDS.toNanos(millisUsed);
            timer.setInitialDelay(SECOND - millisUsed);
            timer.start();
        } else if (!due && timer.isRunning()) {
            millisUsed = (int) Math.min(SECOND, TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - secondBegan));
            timer.stop();
        }
    }
}
