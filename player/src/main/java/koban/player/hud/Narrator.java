package koban.player.hud;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import koban.board.art.Art;
import koban.board.art.Sprite;
import koban.board.art.TileMarks;
import koban.map.Feature;
import koban.map.FeatureKind;
import koban.map.TileMap;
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

    private static final int STEPS_SEARCHED = 2_000;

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
        Feature.Gate gate = step.gatePassed();
        if (gate != null && step.actor() == run.viewer()) {
            lines.add(
                    new LogLine(TileMarks.spent(gate, null), "Your key lets you through the " + gate.summary() + "."));
        }
        for (Event event : step.events()) {
            Sprite sprite = picture(event, run.game().map());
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
        return run.racers().get(seat).title();
    }

    private static @Nullable Sprite picture(Event event, TileMap map) {
        return switch (event.kind()) {
            case BONUS ->
                event instanceof Event.Bonus bonus && bonus.ryo() > 0 && bonus.energy() == 0 ? Art.RYO : Art.ENERGY;
            case PENALTY ->
                event instanceof Event.Penalty trap
                                && (trap.energy() + trap.ryo() > 0
                                        || !trap.text().isBlank())
                        ? Art.TRAP
                        : null;
            case SENT_BACK -> Art.START;
            case RUIN -> Art.feature(new Feature.Ruin());
            case DUG -> Art.CLOD;
            case RULED_OUT -> Art.feature(new Feature.Mound());
            case KEY_TAKEN -> Art.feature(new Feature.Key(((Event.KeyTaken) event).color()));
            case TELEPORTED -> Art.feature(FeatureKind.PORTAL.usual());
            case BOUGHT -> Art.RYO;
            case LOOT -> Art.item(map, ((Event.Loot) event).item());
            case HUNT_STARTED -> Art.COMPASS;
            case DICE -> Art.DIE;
            case PIECE -> Art.MAP_PIECE;
            case HUNT_REWARD -> Art.CROSS;
            case GUARDIAN_BEATEN -> Art.guardian(map, ((Event.GuardianBeaten) event).guardian());
            case FLED -> Art.FLAG;
            case MOVED, SIGN, CHEST, REVEALED, WON, LOST, TURN_PASSED, RESET -> null;
            case FIGHT_STARTED, CAST, GUARDIAN_HURT, HEALED, GUARDIAN_MOVED -> null;
        };
    }
}
