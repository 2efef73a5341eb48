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
    default EventKind kind() {
        return EventKind.BY_RECORD.of(this);
    }

    record Moved(Pos from, Pos to, int cost) implements Event {}

    record Bonus(Pos at, int energy, int ryo, String text) implements Event {}

    /** The amounts are what was lost. */
    record Penalty(Pos at, int energy, int ryo, String text) implements Event {}

    record SentBack(Pos from, Pos to) implements Event {}

    /** A mound was dug, and was empty. */
    record Dug(Pos at) implements Event {}

    /** The avatar now holds this colour. */
    record KeyTaken(Pos at, KeyColor color) implements Event {}

    /** A portal took the avatar on. */
    record Teleported(Pos from, Pos to) implements Event {}

    record Sign(Pos at, String text) implements Event {}

    record Ruin(Pos at, boolean chest) implements Event {}

    /** A chest was entered and is on offer. */
    record Chest(Pos at) implements Event {}

    record Revealed(List<Item> items, int chakra) implements Event {}

    /** A locked chest was opened by taking the card at this place, counted from 0. */
    record Loot(Item item, int card, int ryo) implements Event {}

    record HuntStarted(int required) implements Event {}

    record Dice(int roll, Outcome outcome, int damage) implements Event {
        public enum Outcome {
            TRAP,
            NOTHING,
            PIECE
        }
    }

    record Piece(int collected, int required, @Nullable Area region) implements Event {}

    /** The mounds in sight that a piece has just crossed out. */
    record RuledOut(List<Pos> mounds) implements Event {}

    record HuntReward(List<Item> items, int ryo) implements Event {}

    record FightStarted(Guardian guardian) implements Event {}

    record Cast(Jutsu jutsu) implements Event {}

    record GuardianHurt(int damage, Source source) implements Event {
        public enum Source {
            STRIKE,
            JUTSU,
            VENOM,
            THORNS
        }
    }

    record Healed(int hp) implements Event {}

    /** The guardian made its move, which may have done no damage. */
    record GuardianMoved(Guardian.Move move, int damage, Defence defence) implements Event {
        public enum Defence {
            NONE,
            GUARDED,
            STUNNED,
            MIRRORED
        }
    }

    record GuardianBeaten(Guardian guardian) implements Event {}

    record Fled(int damage) implements Event {}

    record Bought(int energy, long ryo) implements Event {}

    record Won(int seat) implements Event {}

    /** In a race this may be another seat, whose last hope was a chest that has now gone. */
    record Lost(int seat, Defeat cause) implements Event {}

    /** In a race, it is now this seat's turn. */
    record TurnPassed(int seat) implements Event {}

    record Reset(long seed) implements Event {}
}
