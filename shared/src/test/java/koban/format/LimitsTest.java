package koban.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.Look;
import koban.map.Palette;
import koban.map.Settings;
import koban.map.Terrain;
import koban.map.TileMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** These run in the 512 MB heap that the limits are meant for. */
class LimitsTest {
    @TempDir
    Path folder;

    private static void assertRefused(String text, String limit) {
        assertThatThrownBy(() -> MapYaml.read(text, "big.yaml"))
                .isInstanceOf(UnreadableMapException.class)
                .hasMessageMatching("big.yaml:\\d+:\\d+: .*limit of " + limit + ".*");
    }

    @Test
    void eachLimitIsRefusedByName() {
        assertRefused("grid: " + ".".repeat(2049), "2048 tiles a side");
        assertRefused("grid: |\n" + " .\n".repeat(2049), "2048 tiles a side");
        assertRefused("costs: |\n" + " 1".repeat(2049), "2048 tiles a side");
        assertRefused("grid: .\nfeatures:\n" + "- a\n".repeat(100_001), "100,000");
        assertRefused("grid: .\nfeatures: [\n" + "a,\n".repeat(100_001) + "]", "100,000");
        assertRefused("grid: .\nfeatures: [\n" + "  {type: ruin},\n".repeat(100_001) + "]", "100,000");
        assertRefused("grid: .\nFeatures:\n\n" + "  - type: ruin\n    at:\n    - 1\n".repeat(100_001), "100,000");
        assertRefused("grid: .\nname: " + "é".repeat(33_000), "64 KB a line");
        assertRefused("grid: .\nx-deep: " + "[".repeat(20) + "]".repeat(20), "20 levels");
        assertRefused("grid: .\nx-a: &a " + "[".repeat(19) + "]".repeat(19) + "\nx-b: [*a]", "20 levels");
    }

    /** The broken first line shows that the parser, which would take seconds, was never asked. */
    @Test
    void tooManyFeaturesAreCountedBeforeParsing() {
        String item = "{type: sign, at: [0, 0], text: don't}, {\"text\": \"a \\\" ]\"}, ";
        assertRefused("a: b: c\n\"features\": [ # ]\n" + (item.repeat(10) + "\n").repeat(5001) + "]", "100,000");
        assertRefused("a: b: c\nFeatures:\n\n" + "  - type: ruin\n    at:\n    - 1\n".repeat(100_001), "100,000");
    }

    @Test
    void whatOnlyLooksLikeFeaturesIsNotCounted() throws Exception {
        String commas = (" a,".repeat(1000) + "\n").repeat(101);
        String sign = "grid: ..\nfeatures: [ #" + commas.replace("\n", "\n#") + "\n {type: sign, at: [1, 0], text: ";
        for (String text : List.of("'it''s }" + commas + " '", "\"\\\" }" + commas + " \"")) {
            assertThat(MapYaml.read(sign + text + "}]\nx-a: [" + "a,\n".repeat(9) + "]", "a.yaml")
                            .features())
                    .hasSize(1);
        }
    }

    @Test
    void aliasesCannotMultiplyWithoutEnd() {
        StringBuilder text = new StringBuilder("grid: .\nx-0: &a0 ha\n");
        for (int level = 1; level < 12; level++) {
            text.append("x-%d: &a%d [%s]\n".formatted(level, level, ("*a" + (level - 1) + ", ").repeat(9)));
        }

        assertRefused(text.toString(), "1,000,000 values");
    }

    @Test
    void aFilePastTheLimitIsRefused() throws Exception {
        Path file = folder.resolve("huge.yaml");
        try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
            sparse.setLength((64 << 20) + 1);
        }

        assertThatThrownBy(() -> MapFile.read(file)).hasMessageContaining("limit of 64 MB");
    }

    @Test
    void aTextLongerThanALineMayBeIsWrapped() throws Exception {
        TileMap map = TileMap.blank(1, 1, Settings.named("a 🌊 \"".repeat(20_000)), Palette.DEFAULT);

        assertThat(MapYaml.read(MapYaml.write(map), "long.yaml")).isEqualTo(map);
    }

    @Test
    void theLargestMapOpensAndSavesOverItsComments() throws Exception {
        Path path = Files.write(folder.resolve("largest.yaml"), MapYaml.bytes(largest()));
        Files.writeString(path, "# mine\n", StandardOpenOption.APPEND);
        MapFile file = MapFile.read(path);
        TileMap edited = file.map().edit(draft -> draft.cost(5, 5, 1).clear(new Pos(0, 0)));

        MapFile.Saved saved = file.save(edited);

        assertThat(saved.notice()).isEmpty();
        assertThat(saved.file().map()).isEqualTo(edited);
        assertThat(Files.size(path)).isGreaterThan(33_000_000);
    }

    private static TileMap largest() {
        Terrain lava = new Terrain("lava", '!', 25, false, Look.WATER, null, "");
        return TileMap.blank(2048, 2048, Settings.named("Largest"), Palette.of(List.of(lava)))
                .edit(draft -> {
                    for (int tile = 0; tile < 2048 * 2048; tile++) {
                        draft.terrain(tile % 2048, tile / 2048, lava)
                                .cost(tile % 2048, tile / 2048, 1000 + tile % 9000);
                    }
                    for (int i = 0; i < 100_000; i++) {
                        draft.place(
                                new Pos(i * 41 % 2048, i * 41 / 2048),
                                new Feature.Penalty(i + 1, 99_999_999 - i, true, false));
                    }
                });
    }
}
