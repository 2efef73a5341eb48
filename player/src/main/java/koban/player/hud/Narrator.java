package koban.player.hud;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import koban.board.art.Art;
import koban.board.art.Sprite;
import koban.map.Feature;
import koban.player.attempt.Attempt;
import koban.player.attempt.GameHistory;
import koban.prose.GameWords;
import koban.rules.event.Defeat;
import koban.rules.event.Event;
import org.jspecify.annotations.Nullable;

/** Gives events their words and pictures, leaving out what a scene or the board already makes plain. */
final class Narrator {
    /** The one picture of every sign's line. */
    private static final Sprite SIGN = Art.feature(new Feature.Sign(""));

    private static final int STEPS_SEARCHED = 300;

    private Narrator() {}

    /** Newest first. A sign that was read again is told once, at its last reading. */
    static List<LogLine> latest(Attempt run, int most) {
        List<LogLine> lines = new ArrayList<>();
        GameHistory step = run.history();
        for (int searched = 0; step != null && searched < STEPS_SEARCHED && lines.size() < most; searched++) {
            List<LogLine> told = tell(step, run);
            told.removeIf(line -> line.sprite().equals(SIGN) && lines.contains(line));
            Collections.reverse(told);
            lines.addAll(told);
            step = step.previous();
        }
        return lines.subList(0, Math.min(most, lines.size()));
    }

    static List<LogLine> tell(GameHistory step, Attempt run) {
        List<LogLine> lines = new ArrayList<>();
        for (Event event : step.events()) {
            Sprite sprite = picture(event);
            if (event instanceof Event.Lost lost && run.isRace() && lost.cause() != Defeat.OUTRUN) {
                lines.add(new LogLine(Art.SKULL, name(run, lost.seat()) + " is out of the race."));
            } else if (event instanceof Event.Sign sign) {
                // A rival does not read its signs aloud.
                if (step.actor() == run.viewer()) {
                    lines.add(new LogLine(SIGN, sign.text()));
                }
            } else if (sprite != null) {
                lines.add(new LogLine(
                        sprite, (run.isRace() ? name(run, step.actor()) + ": " : "") + GameWords.event(event)));
            }
        }
        return lines;
    }

    private static String name(Attempt run, int seat) {
        return run.racers().get(seat).avatar().title();
    }

    private static @Nullable Sprite picture(Event event) {
        if (event instanceof Event.Bonus bonus) {
            return bonus.ryo() > 0 && bonus.energy() == 0 ? Art.RYO : Art.ENERGY;
        } else if (event instanceof Event.Penalty penalty) {
            return penalty.energy() > 0 || penalty.ryo() > 0 ? Art.TRAP : null;
        } else if (event instanceof Event.SentBack) {
            return Art.START;
        } else if (event instanceof Event.Ruin) {
            return Art.feature(new Feature.Ruin());
        } else if (event instanceof Event.Bought) {
            return Art.RYO;
        } else if (event instanceof Event.Loot loot) {
            return Art.item(loot.item());
        } else if (event instanceof Event.HuntStarted) {
            return Art.COMPASS;
        } else if (event instanceof Event.Dice) {
            return Art.DIE;
        } else if (event instanceof Event.Piece) {
            return Art.MAP_PIECE;
        } else if (event instanceof Event.HuntReward) {
            return Art.CROSS;
        } else if (event instanceof Event.GuardianBeaten beaten) {
            return Art.guardian(beaten.guardian());
        }
        return event instanceof Event.Fled ? Art.FLAG : null;
    }
}
