package koban.content;

/**
 * A technique that an avatar knows. Its damage passes through a guardian's brace.
 *
 * @param power damage, healing or percent returned, as its kind says
 */
public record Jutsu(Kind kind, int power) {
    public enum Kind {
        /** Damage. Every avatar knows it. */
        SPARK(15),
        /** Damage. */
        FIREBALL(20),
        /** Damage, and the guardian loses its move. */
        THUNDER(20),
        /** Healing. */
        MEND(18),
        /** Damage, and as much healing. */
        LEECH(16),
        /** Damage in this turn and every later one. */
        VENOM(16),
        /** Stops the guardian's blow and returns a percentage of it. */
        MIRROR(20);

        private final int chakra;

        Kind(int chakra) {
            this.chakra = chakra;
        }
    }

    public int chakra() {
        return kind.chakra;
    }
}
