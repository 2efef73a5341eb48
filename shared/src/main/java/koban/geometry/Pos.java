package koban.geometry;

/** A tile's position, counted from 0 at the top left. Positions sort in reading order. */
public record Pos(int x, int y) implements Comparable<Pos> {
    public static final Pos ORIGIN = new Pos(0, 0);

    public Pos plus(int dx, int dy) {
        return new Pos(x + dx, y + dy);
    }

    public Pos step(Direction direction) {
        return plus(direction.dx(), direction.dy());
    }

    /** The distance in steps, ignoring walls. */
    public int stepsTo(Pos other) {
        return Math.abs(x - other.x) + Math.abs(y - other.y);
    }

    @Override
    public int compareTo(Pos other) {
        return y != other.y ? Integer.compare(y, other.y) : Integer.compare(x, other.x);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Pos pos && x == pos.x && y == pos.y;
    }

    /** Unlike a record's own hash, this is distinct for every tile of the largest map. */
    @Override
    public int hashCode() {
        return y * 4099 + x;
    }

    @Override
    public String toString() {
        return "[" + x + ", " + y + "]";
    }
}
