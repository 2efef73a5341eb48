package koban.rules.action;

import koban.geometry.Direction;

/** What a player can do. {@link ActionText} spells these for logs and the command line. */
public sealed interface Action {
    /** For a switch expression with no default, so that forgetting a kind does not compile. */
    ActionKind kind();

    record Move(Direction direction) implements Action {
        @Override
        public ActionKind kind() {
            return ActionKind.MOVE;
        }
    }

    /** Takes a card of a locked chest at random. */
    record PickBlind() implements Action {
        @Override
        public ActionKind kind() {
            return ActionKind.PICK_BLIND;
        }
    }

    /** Pays chakra to turn a locked chest's cards. */
    record Reveal() implements Action {
        @Override
        public ActionKind kind() {
            return ActionKind.REVEAL;
        }
    }

    /** Takes a turned card, counted from 0. */
    record Pick(int card) implements Action {
        @Override
        public ActionKind kind() {
            return ActionKind.PICK;
        }
    }

    /** Challenges a hunter chest's guardian. */
    record Fight() implements Action {
        @Override
        public ActionKind kind() {
            return ActionKind.FIGHT;
        }
    }

    record RollDice() implements Action {
        @Override
        public ActionKind kind() {
            return ActionKind.ROLL_DICE;
        }
    }

    record Strike() implements Action {
        @Override
        public ActionKind kind() {
            return ActionKind.STRIKE;
        }
    }

    record Guard() implements Action {
        @Override
        public ActionKind kind() {
            return ActionKind.GUARD;
        }
    }

    /** Casts one of the known jutsu, counted from 0. */
    record Cast(int jutsu) implements Action {
        @Override
        public ActionKind kind() {
            return ActionKind.CAST;
        }
    }

    record Flee() implements Action {
        @Override
        public ActionKind kind() {
            return ActionKind.FLEE;
        }
    }

    record Buy(int energy) implements Action {
        @Override
        public ActionKind kind() {
            return ActionKind.BUY;
        }
    }

    /** Lets time pass: the engine has no clock of its own. */
    record Wait(int seconds) implements Action {
        @Override
        public ActionKind kind() {
            return ActionKind.WAIT;
        }
    }

    /** Starts over with the same seed and the same burial. */
    record Reset() implements Action {
        @Override
        public ActionKind kind() {
            return ActionKind.RESET;
        }
    }

    /** Starts over with another seed, which buries the treasure anew. */
    record Reseed(long seed) implements Action {
        @Override
        public ActionKind kind() {
            return ActionKind.RESEED;
        }
    }
}
