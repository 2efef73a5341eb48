package koban.player.sound;

import java.util.List;
import koban.player.effects.Animator;
import koban.rules.event.Event;
import org.jspecify.annotations.Nullable;

/** Which sound goes with what has happened, and when. */
public final class Sounds {
    private final Animator animator;
    private boolean on;

    public Sounds(Animator animator) {
        this.animator = animator;
    }

    public void setOn(boolean value) {
        on = value;
    }

    public void refused() {
        play(Sound.BUMP, 0);
    }

    public void warned() {
        play(Sound.WARNING, 0);
    }

    public void gotWarmer() {
        play(Sound.WARMER, 0);
    }

    public void passedGate() {
        play(Sound.GATE, 0);
    }

    public void ended(boolean won) {
        play(won ? Sound.VICTORY : Sound.DEFEAT, 0);
    }

    public void follow(List<Event> events) {
        int delay = 0;
        for (Event event : events) {
            if (event instanceof Event.Dice dice) {
                play(Sound.DICE, 0);
                delay = Animator.ROLL_MILLIS;
                if (dice.outcome() != Event.Dice.Outcome.PIECE) {
                    play(dice.outcome() == Event.Dice.Outcome.TRAP ? Sound.TRAP : Sound.NOTHING, delay);
                }
            } else if (event instanceof Event.GuardianMoved || event instanceof Event.GuardianBeaten) {
                delay = Animator.BLOW_MILLIS * 3 / 2;
            }
            Sound sound = of(event);
            if (sound != null) {
                play(sound, delay);
            }
        }
    }

    private void play(Sound sound, int delayMillis) {
        if (on) {
            Speaker.play(sound, animator.shortened(delayMillis));
        }
    }

    private static @Nullable Sound of(Event event) {
        return switch (event.kind()) {
            case MOVED -> Sound.STEP;
            case DUG -> Sound.DIG;
            case TELEPORTED -> Sound.PORTAL;
            case BONUS -> Sound.BONUS;
            case KEY_TAKEN -> Sound.KEY;
            case PENALTY -> Sound.TRAP;
            case BOUGHT -> Sound.COINS;
            case CHEST -> Sound.CHEST;
            case REVEALED, LOOT -> Sound.CARD;
            case PIECE -> Sound.PIECE;
            case FIGHT_STARTED -> Sound.GONG;
            case CAST -> Sound.JUTSU;
            case GUARDIAN_HURT ->
                ((Event.GuardianHurt) event).source() == Event.GuardianHurt.Source.STRIKE ? Sound.STRIKE : null;
            case GUARDIAN_MOVED -> ((Event.GuardianMoved) event).damage() > 0 ? Sound.BLOW : null;
            case FLED -> Sound.BLOW;
            case SENT_BACK, SIGN, RUIN, HUNT_STARTED, DICE, HUNT_REWARD, HEALED, GUARDIAN_BEATEN -> null;
            case RULED_OUT, WON, LOST, TURN_PASSED, RESET -> null;
        };
    }
}
