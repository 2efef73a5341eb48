package koban.fields;

import static org.assertj.core.api.Assertions.assertThat;

import koban.geometry.Area;
import koban.geometry.Pos;
import org.junit.jupiter.api.Test;

public class RelocationTest {
    public record Lever(Pos door, Area zone) {
        static final Fields<Lever> FIELDS = new Fields<>(Lever.class);

        static {
            FIELDS.add("door", new PositionType(new Range(0, 9)), Pos.ORIGIN).labelled("Door", "What it opens.");
            FIELDS.add("zone", new AreaType(new Range(0, 9)), null).labelled("Zone", "Where it is heard.");
        }
    }

    private static final Relocation CROP = Relocation.into(new Area(2, 1, 4, 4)).from(new Pos(3, 3));

    @Test
    void positionsAndAreasFollowTheirTiles() {
        assertThat(Lever.FIELDS.moved(new Lever(new Pos(5, 1), new Area(0, 0, 4, 3)), CROP))
                .isEqualTo(new Lever(new Pos(3, 0), new Area(0, 0, 2, 2)));
    }

    @Test
    void aLostPositionPointsAtHomeAndALostAreaIsGone() {
        assertThat(Lever.FIELDS.moved(new Lever(new Pos(0, 0), new Area(7, 7, 1, 1)), CROP))
                .isEqualTo(new Lever(new Pos(1, 2), null));
    }
}
