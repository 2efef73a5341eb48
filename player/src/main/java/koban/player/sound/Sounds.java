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
        if (event instanceof Event.Moved) {
            return Sound.STEP;
        } else if (event instanceof Event.Bonus) {
            return Sound.BONUS;
        } else if (event instanceof Event.Penalty) {
            return Sound.TRAP;
        } else if (event instanceof Event.Bought) {
            return Sound.COINS;
        } else if (event instanceof Event.Chest) {
            return Sound.CHEST;
        } else if (event instanceof Event.Revealed || event instanceof Event.Loot) {
            return Sound.CARD;
        } else if (event instanceof Event.Piece) {
            return Sound.PIECE;
        } else if (event instanceof Event.FightStarted) {
            return Sound.GONG;
        } else if (event instanceof Event.Cast) {
            return Sound.JUTSU;
        } else if (event instanceof Event.GuardianHurt hurt && hurt.source() == Event.GuardianHurt.Source.STRIKE) {
            return Sound.STRIKE;
        }
        boolean hit = event instanceof Event.Fled || (event instanceof Event.GuardianMoved moved && moved.damage() > 0);
        return hit ? Sound.BLOW : null;
    }
}
