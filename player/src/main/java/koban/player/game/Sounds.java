package koban.player.game;

import java.util.List;
import koban.player.effects.Animator;
import koban.player.effects.Sound;
import koban.player.effects.Speaker;
import koban.player.effects.Timing;
import koban.rules.Event;
import org.jspecify.annotations.Nullable;

/** Which sound goes with what has happened, and when. */
final class Sounds {
    private final Animator animator;
    private boolean on;

    Sounds(Animator animator) {
        this.animator = animator;
    }

    void setOn(boolean value) {
        on = value;
    }

    void play(Sound sound) {
        play(sound, 0);
    }

    void follow(List<Event> events) {
        int delay = 0;
        for (Event event : events) {
            if (event instanceof Event.Dice dice) {
                play(Sound.DICE);
                delay = Timing.ROLL_MILLIS;
                if (dice.outcome() != Event.Dice.Outcome.PIECE) {
                    play(dice.outcome() == Event.Dice.Outcome.TRAP ? Sound.TRAP : Sound.NOTHING, delay);
                }
            } else if (event instanceof Event.GuardianMoved || event instanceof Event.GuardianBeaten) {
                delay = Timing.BLOW_MILLIS * 3 / 2;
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
