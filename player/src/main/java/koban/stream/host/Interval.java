package koban.stream.host;

import koban.fields.Range;
import koban.live.HuntEvent;
import koban.live.LiveHunt;

/** The time between two hunts, and the countdown to the next where they repeat. For one thread at a time. */
public final class Interval {
    /** The seconds that a pause may last. */
    public static final Range PAUSE = new Range(5, 3_600);

    /** For so long a hunt's last picture stays, with its podium. */
    static final int APPLAUSE_SECONDS = 12;

    private int pause;
    private int ticksLeft;
    private int applauseTicks;

    Interval() {}

    /** Begins the countdown anew, or with 0 ends the repeats. */
    void repeatAfter(int seconds, boolean running) {
        pause = seconds;
        ticksLeft = running ? 0 : pause * LiveHunt.TICKS_PER_SECOND;
    }

    /** Whoever stops a hunt wants no other by itself; the repeats go on after the next one that is started. */
    void follow(HuntEvent event) {
        if (event instanceof HuntEvent.Started) {
            ticksLeft = 0;
            applauseTicks = 0;
        } else if (event instanceof HuntEvent.Ended ended) {
            ticksLeft = ended.ending() == HuntEvent.Ending.STOPPED ? 0 : pause * LiveHunt.TICKS_PER_SECOND;
            applauseTicks = APPLAUSE_SECONDS * LiveHunt.TICKS_PER_SECOND;
        }
    }

    void callOff() {
        ticksLeft = 0;
    }

    /** Lets a tick pass, and tells whether the next hunt is due in it. If that cannot start, the count begins anew. */
    boolean passTick() {
        applauseTicks = Math.max(0, applauseTicks - 1);
        boolean due = ticksLeft == 1;
        ticksLeft = due ? pause * LiveHunt.TICKS_PER_SECOND : Math.max(0, ticksLeft - 1);
        return due;
    }

    /** Rounded up; 0 without a countdown. */
    int secondsLeft() {
        return (ticksLeft + LiveHunt.TICKS_PER_SECOND - 1) / LiveHunt.TICKS_PER_SECOND;
    }

    boolean isApplause() {
        return applauseTicks > 0;
    }
}
