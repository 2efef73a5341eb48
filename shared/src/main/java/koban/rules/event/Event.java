package koban.rules.event;

import java.util.List;
import koban.content.Guardian;
import koban.content.Item;
import koban.content.Jutsu;
import koban.geometry.Area;
import koban.geometry.Pos;
import koban.map.KeyColor;
import org.jspecify.annotations.Nullable;

/**
 * Something that an action brought about, for animation and the log. Events concern the seat that acted, and tell
 * nothing that its player may not know. Amounts are what really changed, after caps and items.
 *
 * <p>The names of these records and of their components are also the {@code run} command's JSON.
 */
public sealed interface Event {
    /** For a switch expression with no default, so that forgetting a kind does not compile. */
    EventKind kind();

    record Moved(Pos from, Pos to, int cost) implements Event {
        @Override
        public EventKind kind() {
            return EventKind.MOVED;
        }
    }

    record Bonus(Pos at, int energy, int ryo, String text) implements Event {
        @Override
        public EventKind kind() {
            return EventKind.BONUS;
        }
    }

    /** The amounts are what was lost. */
    record Penalty(Pos at, int energy, int ryo, String text) implements Event {
        @Override
        public EventKind kind() {
            return EventKind.PENALTY;
        }
    }

    record SentBack(Pos from, Pos to) implements Event {
        @Override
        public EventKind kind() {
            return EventKind.SENT_BACK;
        }
    }

    /** A mound was dug, and was empty. */
    record Dug(Pos at) implements Event {
        @Override
        public EventKind kind() {
            return EventKind.DUG;
        }
    }

    /** The avatar now holds this colour. */
    record KeyTaken(Pos at, KeyColor color) implements Event {
        @Override
        public EventKind kind() {
            return EventKind.KEY_TAKEN;
        }
    }

    /** A portal took the avatar on. */
    record Teleported(Pos from, Pos to) implements Event {
        @Override
        public EventKind kind() {
            return EventKind.TELEPORTED;
        }
    }

    record Sign(Pos at, String text) implements Event {
        @Override
        public EventKind kind() {
            return EventKind.SIGN;
        }
    }

    record Ruin(Pos at, boolean chest) implements Event {
        @Override
        public EventKind kind() {
            return EventKind.RUIN;
        }
    }

    /** A chest was entered and is on offer. */
    record Chest(Pos at) implements Event {
        @Override
        public EventKind kind() {
            return EventKind.CHEST;
        }
    }

    record Revealed(List<Item> items, int chakra) implements Event {
        @Override
        public EventKind kind() {
            return EventKind.REVEALED;
        }
    }

    /** A locked chest was opened by taking the card at this place, counted from 0. */
    record Loot(Item item, int card, int ryo) implements Event {
        @Override
        public EventKind kind() {
            return EventKind.LOOT;
        }
    }

    record HuntStarted(int required) implements Event {
        @Override
        public EventKind kind() {
            return EventKind.HUNT_STARTED;
        }
    }

    record Dice(int roll, Outcome outcome, int damage) implements Event {
        @Override
        public EventKind kind() {
            return EventKind.DICE;
        }

        public enum Outcome {
            TRAP,
            NOTHING,
            PIECE
        }
    }

    record Piece(int collected, int required, @Nullable Area region) implements Event {
        @Override
        public EventKind kind() {
            return EventKind.PIECE;
        }
    }

    /** The mounds in sight that a piece has just crossed out. */
    record RuledOut(List<Pos> mounds) implements Event {
        @Override
        public EventKind kind() {
            return EventKind.RULED_OUT;
        }
    }

    record HuntReward(List<Item> items, int ryo) implements Event {
        @Override
        public EventKind kind() {
            return EventKind.HUNT_REWARD;
        }
    }

    record FightStarted(Guardian guardian) implements Event {
        @Override
        public EventKind kind() {
            return EventKind.FIGHT_STARTED;
        }
    }

    record Cast(Jutsu jutsu) implements Event {
        @Override
        public EventKind kind() {
            return EventKind.CAST;
        }
    }

    record GuardianHurt(int damage, Source source) implements Event {
        @Override
        public EventKind kind() {
            return EventKind.GUARDIAN_HURT;
        }

        public enum Source {
            STRIKE,
            JUTSU,
            VENOM,
            THORNS
        }
    }

    record Healed(int hp) implements Event {
        @Override
        public EventKind kind() {
            return EventKind.HEALED;
        }
    }

    /** The guardian made its move, which may have done no damage. */
    record GuardianMoved(Guardian.Move move, int damage, Defence defence) implements Event {
        @Override
        public EventKind kind() {
            return EventKind.GUARDIAN_MOVED;
        }

        public enum Defence {
            NONE,
            GUARDED,
            STUNNED,
            MIRRORED
        }
    }

    record GuardianBeaten(Guardian guardian) implements Event {
        @Override
        public EventKind kind() {
            return EventKind.GUARDIAN_BEATEN;
        }
    }

    record Fled(int damage) implements Event {
        @Override
        public EventKind kind() {
            return EventKind.FLED;
        }
    }

    record Bought(int energy, long ryo) implements Event {
        @Override
        public EventKind kind() {
            return EventKind.BOUGHT;
        }
    }

    record Won(int seat) implements Event {
        @Override
        public EventKind kind() {
            return EventKind.WON;
        }
    }

    /** In a race this may be another seat, whose last hope was a chest that has now gone. */
    record Lost(int seat, Defeat cause) implements Event {
        @Override
        public EventKind kind() {
            return EventKind.LOST;
        }
    }

    /** In a race, it is now this seat's turn. */
    record TurnPassed(int seat) implements Event {
        @Override
        public EventKind kind() {
            return EventKind.TURN_PASSED;
        }
    }

    record Reset(long seed) implements Event {
        @Override
        public EventKind kind() {
            return EventKind.RESET;
        }
    }
}
