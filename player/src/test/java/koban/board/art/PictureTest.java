package koban.board.art;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import koban.content.Effect;
import koban.content.Item;
import koban.content.Items;
import koban.map.FeatureKind;
import koban.map.LandmarkLook;
import org.junit.jupiter.api.Test;

class PictureTest {
    private static final Path ART = Path.of("src/main/resources/koban/board/art");

    @Test
    void everyFileDrawsSomething() throws IOException {
        assertThat(namesIn(""))
                .isNotEmpty()
                .allSatisfy(name ->
                        assertThat(inkedPixels(new Picture(name), 48)).as(name).isPositive());
    }

    @Test
    void everyKindOfFeatureHasItsFile() throws IOException {
        List<String> files = namesIn("features");

        assertThat(FeatureKind.values())
                .filteredOn(kind -> kind != FeatureKind.LANDMARK)
                .allMatch(kind ->
                        files.stream().anyMatch(file -> (file + "-").startsWith("features/" + kind.id() + "-")));
    }

    @Test
    void everyLandmarkLookHasItsFileAndEveryFileItsLook() throws IOException {
        assertThat(LandmarkLook.all().stream().map(look -> "landmarks/" + look.id()))
                .containsExactlyInAnyOrderElementsOf(namesIn("landmarks"));
    }

    @Test
    void everyItemHasItsOwnFileOrElseItsEffects() throws IOException {
        assertThat(namesIn("effects"))
                .containsAll(Stream.of(Effect.values())
                        .map(effect -> Picture.of("effects", effect).name())
                        .toList());
        assertThat(Items.all().stream().map(Item::id).map(id -> "items/" + id)).containsAll(namesIn("items"));
    }

    @Test
    void aMissingFileIsNamedAndNothingStandsInForIt() {
        assertThatThrownBy(() -> new Sprite("features/unknown").image(16)).hasMessageContaining("features/unknown.svg");
    }

    @Test
    void aFileAsInkscapeSavesItTakesTintsAndKeepsItsOwnColoursWithout() {
        BufferedImage tinted = new Sprite(new Picture("swatches", Map.of("tint", 0x102030))).image(100);
        BufferedImage plain = new Sprite("swatches").image(100);

        assertThat(tinted.getRGB(25, 50)).isEqualTo(0xff102030);
        assertThat(tinted.getRGB(75, 50)).isEqualTo(0xff000000 | Hues.lighter(0x102030, 0.4));
        assertThat(plain.getRGB(25, 50)).isEqualTo(0xffff0000);
        assertThat(plain.getRGB(75, 50)).isEqualTo(0xffff8080);
    }

    @Test
    void outlinesThickenWhereAPictureIsSmall() {
        Picture star = new Picture("emblems/star");

        assertThat(inkedPixels(star, 12) / 144).isGreaterThan(1.2 * inkedPixels(star, 120) / 14_400);
    }

    @Test
    void keysCanBeToldByShapeAlone() {
        assertThat(Stream.of("red", "blue", "green", "gold")
                        .map(color ->
                                new Sprite("features/key-" + color).image(20).getRGB(0, 0, 20, 20, null, 0, 20))
                        .map(pixels -> IntStream.of(pixels)
                                .mapToObj(argb -> argb >>> 24 > 128)
                                .toList()))
                .doesNotHaveDuplicates();
    }

    private static double inkedPixels(Picture picture, int size) {
        int[] pixels = new Sprite(picture).image(size).getRGB(0, 0, size, size, null, 0, size);
        return IntStream.of(pixels).map(argb -> argb >>> 24).sum() / 255.0;
    }

    private static List<String> namesIn(String folder) throws IOException {
        try (Stream<Path> files = Files.walk(ART.resolve(folder))) {
            return files.map(file -> ART.relativize(file).toString().replace('\\', '/'))
                    .filter(name -> name.endsWith(".svg"))
                    .map(name -> name.replace(".svg", ""))
                    .toList();
        }
    }
}
