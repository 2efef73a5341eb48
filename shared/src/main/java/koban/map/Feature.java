package koban.map;

/** What a tile may hold besides its ground. */
public sealed interface Feature {
    /** The word for this kind of feature in a map file. */
    String type();

    /** Whether a player must step on the tile to learn of it. */
    default boolean hidden() {
        return false;
    }

    record Treasure() implements Feature {
        @Override
        public String type() {
            return "treasure";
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
        public String type() {
            return "bonus";
        }
    }

    /** The amounts are what is lost, so they are never negative. */
    record Penalty(int energy, int ryo, boolean toStart, boolean hidden) implements Feature {
        public Penalty {
            Limits.AMOUNT.require("a penalty's energy", energy);
            Limits.AMOUNT.require("a penalty's ryo", ryo);
        }

        @Override
        public String type() {
            return "penalty";
        }
    }

    /** A chest that is not always {@code locked} may belong to the hunt. */
    record Chest(boolean locked) implements Feature {
        @Override
        public String type() {
            return "chest";
        }
    }

    record Ruin() implements Feature {
        @Override
        public String type() {
            return "ruin";
        }
    }

    /** Either text may be empty. */
    record Landmark(String name, String material) implements Feature {
        @Override
        public String type() {
            return "landmark";
        }
    }

    record Sign(String text) implements Feature {
        @Override
        public String type() {
            return "sign";
        }
    }
}
