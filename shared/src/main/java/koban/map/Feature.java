package koban.map;

import org.jspecify.annotations.Nullable;

/** What a tile may hold besides its ground. */
public sealed interface Feature {
    /** Code that treats each kind of feature in its own way, so that forgetting one does not compile. */
    interface Visitor<R extends @Nullable Object> {
        R treasure(Treasure treasure);

        R bonus(Bonus bonus);

        R penalty(Penalty penalty);

        R chest(Chest chest);

        R ruin(Ruin ruin);

        R landmark(Landmark landmark);

        R sign(Sign sign);
    }

    <R extends @Nullable Object> R accept(Visitor<R> visitor);

    /** For a switch expression, which is as exhaustive as a visitor and shorter where the fields do not matter. */
    FeatureKind kind();

    /** The word for this kind of feature in a map file. */
    default String type() {
        return kind().id();
    }

    /** Whether a player must step on the tile to learn of it. */
    default boolean hidden() {
        return false;
    }

    record Treasure() implements Feature {
        @Override
        public FeatureKind kind() {
            return FeatureKind.TREASURE;
        }

        @Override
        public <R extends @Nullable Object> R accept(Visitor<R> visitor) {
            return visitor.treasure(this);
        }

        @Override
        public boolean hidden() {
            return true;
        }
    }

    record Bonus(int energy, int ryo, boolean hidden) implements Feature {
        public Bonus {
            Limits.AMOUNT.require("a bonus's energy", energy);
            Limits.AMOUNT.require("a bonus's ryo", ryo);
        }

        @Override
        public FeatureKind kind() {
            return FeatureKind.BONUS;
        }

        @Override
        public <R extends @Nullable Object> R accept(Visitor<R> visitor) {
            return visitor.bonus(this);
        }
    }

    /** The amounts are what is lost, so they are never negative. */
    record Penalty(int energy, int ryo, boolean toStart, boolean hidden) implements Feature {
        public Penalty {
            Limits.AMOUNT.require("a penalty's energy", energy);
            Limits.AMOUNT.require("a penalty's ryo", ryo);
        }

        @Override
        public FeatureKind kind() {
            return FeatureKind.PENALTY;
        }

        @Override
        public <R extends @Nullable Object> R accept(Visitor<R> visitor) {
            return visitor.penalty(this);
        }
    }

    /** A chest that is not always {@code locked} may belong to the hunt. */
    record Chest(boolean locked) implements Feature {
        @Override
        public FeatureKind kind() {
            return FeatureKind.CHEST;
        }

        @Override
        public <R extends @Nullable Object> R accept(Visitor<R> visitor) {
            return visitor.chest(this);
        }
    }

    record Ruin() implements Feature {
        @Override
        public FeatureKind kind() {
            return FeatureKind.RUIN;
        }

        @Override
        public <R extends @Nullable Object> R accept(Visitor<R> visitor) {
            return visitor.ruin(this);
        }
    }

    /** Either text may be empty. */
    record Landmark(String name, String material) implements Feature {
        @Override
        public FeatureKind kind() {
            return FeatureKind.LANDMARK;
        }

        @Override
        public <R extends @Nullable Object> R accept(Visitor<R> visitor) {
            return visitor.landmark(this);
        }
    }

    record Sign(String text) implements Feature {
        @Override
        public FeatureKind kind() {
            return FeatureKind.SIGN;
        }

        @Override
        public <R extends @Nullable Object> R accept(Visitor<R> visitor) {
            return visitor.sign(this);
        }
    }
}
