package koban.board.art;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import koban.content.Items;
import koban.content.Jutsu;
import koban.map.Feature;
import koban.map.LandmarkLook;
import koban.map.Look;
import koban.map.Terrain;
import koban.rules.explore.Warmth;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArtTest {
    @Test
    void everythingHasAPictureOfItsOwn() {
        Stream<Sprite> all = Stream.of(
                        Stream.of(AvatarLook.values()).map(AvatarLook::sprite),
                        koban.content.Guardians.all().stream().map(Art::guardian),
                        Stream.of(Jutsu.Kind.values()).map(Art::jutsu),
                        Items.all().stream().map(Art::item),
                        Terrain.BUILT_IN.stream().map(Art::terrain),
                        IntStream.range(0, 100).mapToObj(Art::villager),
                        LandmarkLook.all().stream().map(look -> Art.feature(new Feature.Landmark("", "", look))))
                .flatMap(sprites -> sprites);

        assertThat(all.map(sprite -> Arrays.hashCode(pixels(sprite)))).doesNotHaveDuplicates();
    }

    @Test
    void warmthCanBeToldByShapeAlone() {
        assertThat(Stream.of(Warmth.values())
                        .map(warmth -> IntStream.of(pixels(TileMarks.hint(warmth)))
                                .mapToObj(argb -> argb >>> 24 > 128)
                                .toList()))
                .doesNotHaveDuplicates();
    }

    @Test
    void everyLookTakesATerrainsOwnColour() {
        for (Look look : Look.values()) {
            assertThat(pixels(Art.terrain(new Terrain("own", '!', 1, false, look, 0xc0392b, ""))))
                    .isNotEqualTo(pixels(Art.terrain(new Terrain("own", '!', 1, false, look, null, ""))));
        }
    }

    @Test
    void costsStandOutFromTheirHaloOnAnyColour() {
        for (int i = 0; i < 4096; i++) {
            int floor = (i >> 8) * 0x110000 + ((i >> 4) & 15) * 0x1100 + (i & 15) * 0x11;
            CostMark mark = new CostMark(5, false, floor, 26);
            double digits = luminance(mark.digits()) + 0.05;
            double halo = luminance(mark.halo()) + 0.05;

            assertThat(Math.max(digits / halo, halo / digits))
                    .as("contrast on %06x", floor)
                    .isGreaterThan(4.5);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "the stone bridge, stone, bridge",
        "The Tower of Ice, '', tower",
        "the old oaks, '', tree",
        "the inn, brick, stone-house",
        "the granite hall, '', stone-house",
        "the inn, wood, wooden-house",
        "the hut, stone, wooden-house",
        "the cottages, '', wooden-house",
        "the barracks, '', stone-house",
        "la fontaine, water, fountain",
        "'', '', stone"
    })
    void aLandmarkIsDrawnByItsNounOrElseItsMaterial(String name, String material, String look) {
        assertThat(pixels(Art.feature(new Feature.Landmark(name, material))))
                .isEqualTo(pixels(new Sprite("landmarks/" + look)));
    }

    private static int[] pixels(Sprite sprite) {
        return sprite.image(48).getRGB(0, 0, 48, 48, null, 0, 48);
    }

    private static double luminance(int rgb) {
        return 0.2126 * linear(rgb >> 16) + 0.7152 * linear(rgb >> 8) + 0.0722 * linear(rgb);
    }

    private static double linear(int channel) {
        double share = (channel & 0xff) / 255.0;
        return share <= 0.04045 ? share / 12.92 : Math.pow((share + 0.055) / 1.055, 2.4);
    }
}
