package koban.analysis.bots;

import java.util.List;
import java.util.stream.Stream;
import koban.geometry.Direction;
import koban.geometry.Pos;

/**
 * A walk over known ground.
 *
 * @param cost the energy for its steps and for the penalties that are known to lie on it
 */
public record Way(Pos from, List<Stride> strides, long cost) {
    /** One step, which ends on the tile that it enters unless that holds a portal. */
    public record Stride(Direction move, Pos entered, Pos end) {}

    public Way {
        strides = List.copyOf(strides);
    }

    public List<Direction> moves() {
        return strides.stream().map(Stride::move).toList();
    }

    /** From the avatar's tile to the last, with both ends of each portal. */
    public List<Pos> tiles() {
        return Stream.concat(
                        Stream.of(from),
                        strides.stream()
                                .flatMap(stride ->
                                        Stream.of(stride.entered, stride.end).distinct()))
                .toList();
    }
}
