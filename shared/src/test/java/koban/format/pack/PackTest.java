package koban.format.pack;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import koban.format.UnreadableMapException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PackTest {
    private static final String LAST = "name: Last\ngrid: |\n  ..\n";
    private static final String FIRST = "name: First\nnext: a.yaml\ngrid: |\n  ..\n";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"'', UTF-8, é", "./, UTF-8, é", "My Quest/, UTF-8, e\u0301", "Quest\\, IBM437, é"})
    void aFolderZippedByHandBeginsWithTheMapThatNoneNames(String top, String names, String accent) throws Exception {
        Path file = zip(
                Charset.forName(names),
                Map.of(
                        top + "a.yaml",
                        LAST,
                        top + "z.yaml",
                        FIRST,
                        top + "notes.yaml",
                        "todo: more maps",
                        top + "Art/caf" + accent + ".png",
                        "picture",
                        top + ".DS_Store",
                        "",
                        "__MACOSX/._z.yaml",
                        "grid: "));

        assertThat(namesIn(file)).containsExactly("First", "Last");
        try (InputStream picture = Pack.folderOf(file, "z.yaml").open("art/café.png")) {
            assertThat(picture).hasContent("picture");
        }
    }

    @Test
    void aRingNeedsAManifestAndEndsWhereItLeadsBack() throws Exception {
        Map<String, String> ring = new HashMap<>(Map.of("z.yaml", FIRST, "a.yaml", LAST + "next: z.yaml"));
        assertRefused(zip(UTF_8, ring), "the first map is in doubt");

        ring.put("pack.yaml", "{koban: 1, first: a.yaml}");

        assertThat(namesIn(zip(UTF_8, ring))).containsExactly("Last", "First");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"../x", "art/../../x", "..\\x", "/x", "\\x", "C:x", "art/nul.png", ".. /x", "x\ny", "A.yaml"})
    void oneBadNameRefusesTheWholePack(String name) throws IOException {
        assertRefused(zip(UTF_8, Map.of("a.yaml", LAST, name, "")), "the name ");
    }

    @ParameterizedTest
    @CsvSource({
        "first: ../a.yaml, relative path",
        "first: b.yaml, is not in the pack",
        "koban: 2, newer",
        "'', must name the first map"
    })
    void aManifestMustNameAMapOfThePack(String manifest, String cause) throws IOException {
        Files.writeString(folder.resolve("b.yaml"), LAST);

        assertRefused(zip(UTF_8, Map.of("a.yaml", LAST, "pack.yaml", manifest)), cause);
    }

    @Test
    void aPackMayHold2000Entries() throws Exception {
        Map<String, String> files = new HashMap<>(Map.of("a.yaml", LAST));
        while (files.size() < 2000) {
            files.put("file" + files.size(), "");
        }
        assertThat(namesIn(zip(UTF_8, files))).containsExactly("Last");

        files.put("one more", "");

        assertRefused(zip(UTF_8, files), "2,000 entries");
    }

    @Test
    void theSizeIsCountedWhateverTheEntryClaims() throws IOException {
        Path file = folder.resolve("large.koban");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
            zip.setLevel(Deflater.BEST_SPEED);
            zip.putNextEntry(new ZipEntry("z"));
            byte[] megabyte = new byte[1 << 20];
            for (int i = 0; i <= 256; i++) {
                zip.write(megabyte);
            }
        }
        assertRefused(file, "256 MB");

        ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(file)).order(ByteOrder.LITTLE_ENDIAN);
        int directory = bytes.getInt(bytes.limit() - 6);
        int claimedSize = directory + 24;

        assertRefused(
                Files.write(
                        folder.resolve("liar.koban"),
                        bytes.putInt(claimedSize, 5).array()),
                "256 MB");
    }

    @Test
    void aDownloadCutShortIsRefused() throws IOException {
        Path file = zip(UTF_8, Map.of("a.yaml", LAST));

        assertRefused(Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 60)), "cut short");
    }

    @Test
    void unpackingNeedsANewFolderAndGivesTheFirstMapAsItIsSpelt() throws Exception {
        Pack pack = Pack.open(zip(UTF_8, Map.of("pack.yaml", "first: z.yaml", "Z.yaml", FIRST, "a.yaml", LAST)));
        Path loose = folder.resolve("loose");

        assertThat(pack.unpack(loose)).hasFileName("Z.yaml").hasContent(FIRST);
        assertThatThrownBy(() -> pack.unpack(loose)).hasMessage("it exists already");
        assertThat(loose.toFile().list()).containsExactlyInAnyOrder("Z.yaml", "a.yaml");
    }

    @Test
    void aFailedUnpackingLeavesNothing() throws Exception {
        Pack pack = Pack.open(zip(UTF_8, Map.of("a.yaml", LAST, "art", "a file", "art/x.png", "")));

        assertThatThrownBy(() -> pack.unpack(folder.resolve("loose"))).isInstanceOf(IOException.class);
        assertThat(folder.resolve("loose")).doesNotExist();
    }

    private static void assertRefused(Path file, String cause) {
        assertThatThrownBy(() -> Pack.open(file))
                .isInstanceOf(UnreadableMapException.class)
                .hasMessageContaining(cause);
    }

    private static List<String> namesIn(Path file) throws UnreadableMapException {
        List<String> names = new ArrayList<>();
        Pack.open(file)
                .forEachMap(
                        (path, reading) -> names.add(reading.map().settings().name()));
        return names;
    }

    private Path zip(Charset names, Map<String, String> files) throws IOException {
        Path file = Files.createTempFile(folder, "pack", ".koban");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file), names)) {
            for (Map.Entry<String, String> entry : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(entry.getKey()));
                zip.write(entry.getValue().getBytes(UTF_8));
            }
        }
        return file;
    }
}
