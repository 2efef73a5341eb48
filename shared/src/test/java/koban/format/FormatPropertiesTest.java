package koban.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import koban.format.text.EncodedText;
import koban.map.TileMap;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;

@PropertyDefaults(shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
class FormatPropertiesTest {
    private static final Path FIXTURES = Path.of("src/test/resources/koban/format");
    private static final Pattern OWN_TEXT = Pattern.compile("# note \\d+\\b|x-[a-z]+\"?:");

    enum Typed {
        BLOCK,
        FLOW,
        SPARSE;

        String text() throws IOException {
            return Files.readString(FIXTURES.resolve("typed/" + name().toLowerCase(Locale.ROOT) + ".yaml"));
        }
    }

    enum LineEnd {
        LF,
        CRLF,
        CR;

        String applied(String text) {
            return text.replace("\n", List.of("\n", "\r\n", "\r").get(ordinal()));
        }
    }

    @Property(seed = "1", tries = 400)
    void anyMapSurvivesAWriteAndARead(@ForAll long seed) throws Exception {
        TileMap map = new RandomMaps(seed).map();

        String text = MapYaml.write(map);
        Reading reading = Reading.of(EncodedText.decode(text.getBytes(StandardCharsets.UTF_8)), "other.yaml");

        assertThat(reading.map()).as(text).isEqualTo(map);
        assertThat(reading.warnings()).as(text).isEmpty();
    }

    @Property(seed = "2", tries = 900)
    void anyEditsAreSplicedIntoACommentedFile(@ForAll long seed, @ForAll Typed typed, @ForAll LineEnd lineEnd)
            throws Exception {
        String original =
                lineEnd.applied(seed % 2 == 0 ? typed.text() : typed.text().stripTrailing());
        byte[] bytes = original.getBytes(StandardCharsets.UTF_8);
        FileVersion version = FileVersion.read(EncodedText.decode(bytes), Path.of("typed.yaml"));
        TileMap edited = new RandomMaps(seed).edited(version.reading().map(), 14);

        FileVersion saved = version.changedTo(edited, Path.of("typed.yaml"));

        assertThat(saved).as("in place:\n%s", MapYaml.write(edited)).isNotNull();
        String text = new String(saved.bytes(), StandardCharsets.UTF_8);
        assertThat(MapYaml.read(text, "typed.yaml")).as(text).isEqualTo(edited);
        assertThat(ownTextOf(text)).as(text).containsAll(ownTextOf(original));
        assertThat(lineEnd.applied(text.replaceAll("\r\n?", "\n"))).isEqualTo(text);
    }

    @Property(seed = "3", tries = 3000)
    void aMutatedFileGivesAMapOrALocatedMessage(@ForAll long seed, @ForAll Typed typed, @ForAll boolean canonical)
            throws Exception {
        RandomMaps random = new RandomMaps(seed);
        String text = random.mutated(canonical ? Files.readString(FIXTURES.resolve("version-1.yaml")) : typed.text());
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        try {
            FileVersion version = FileVersion.read(EncodedText.decode(bytes), Path.of("typed.yaml"));
            TileMap edited = random.edited(version.reading().map(), 5);
            FileVersion saved = version.changedTo(edited, Path.of("typed.yaml"));
            assertThat(saved == null || saved.reading().map().equals(edited)).isTrue();
        } catch (UnreadableMapException e) {
            assertThat(e.problems()).isNotEmpty().hasSizeLessThanOrEqualTo(20).allSatisfy(problem -> {
                assertThat(problem.line()).isBetween(1, (int) text.lines().count() + 1);
                assertThat(problem.column()).isPositive();
                assertThat(problem.message()).doesNotContain("\n", "Exception", "java.", "org.", "<block");
            });
        }
    }

    private static List<String> ownTextOf(String text) {
        return OWN_TEXT.matcher(text).results().map(MatchResult::group).toList();
    }
}
