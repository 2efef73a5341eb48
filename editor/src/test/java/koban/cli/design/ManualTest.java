package koban.cli.design;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assumptions.assumeThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import koban.format.MapYaml;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs the manual's examples. In a {@code console} block each {@code $} line must print what follows it, where … stands
 * for anything. A block whose first line is a comment with a file's name is saved under that name for later commands.
 */
class ManualTest {
    private static final Path ROOT = Path.of("..");
    private static final Pattern BLOCK = Pattern.compile("^```(\\w*)\n(.*?)^```", Pattern.MULTILINE | Pattern.DOTALL);
    private static final Pattern FILE_NAME = Pattern.compile("\\A# ([\\w-]+\\.\\w+)\n");
    private static final Pattern COMMAND = Pattern.compile("^\\$ (.*)\n((?:(?!\\$ ).*\n)*)", Pattern.MULTILINE);
    private static final Pattern LINK = Pattern.compile("]\\((?!https?:)([^)#]*)(?:#([^)]+))?\\)");
    private static final Pattern HEADING = Pattern.compile("^#+ (.*)", Pattern.MULTILINE);

    @TempDir
    Path folder;

    static List<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.list(ROOT.resolve("docs"))) {
            return Stream.concat(
                            Stream.of(ROOT.resolve("README.md")),
                            docs.filter(path -> path.toString().endsWith(".md")).sorted())
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "the examples are for a POSIX shell")
    void everyExampleDoesWhatThePageShows(Path page) throws Exception {
        prepareFolder();
        for (MatchResult block : BLOCK.matcher(Files.readString(page)).results().toList()) {
            String text = block.group(2);
            var name = FILE_NAME.matcher(text);
            if (name.find()) {
                Files.writeString(folder.resolve(name.group(1)), text);
            } else if (block.group(1).equals("yaml") && text.contains("grid:")) {
                assertThat(MapYaml.read(text, page.toString()).treasure()).isNotNull();
            }
            if (block.group(1).equals("console")) {
                for (MatchResult example : COMMAND.matcher(text).results().toList()) {
                    assertThat(output(example.group(1)))
                            .as("%s: %s", page, example.group(1))
                            .matches(pattern(example.group(2)));
                }
            }
        }
    }

    @Test
    void everyLinkLeadsToAFileAndItsHeading() throws IOException {
        int followed = 0;
        for (Path page : pages()) {
            for (MatchResult link :
                    LINK.matcher(Files.readString(page)).results().toList()) {
                Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
                assertThat(target).as("a link in %s", page).exists();
                if (link.group(2) != null) {
                    assertThat(anchors(target))
                            .as("%s in %s", link.group(), page)
                            .contains(link.group(2));
                }
                followed++;
            }
        }
        assertThat(followed).isPositive();
    }

    @Test
    void theCommandLinePageHasEveryCommandAndOption() throws IOException {
        String page = Files.readString(ROOT.resolve("docs/command-line.md"));

        assertThat(Main.program().described().getSubcommands()).isNotEmpty().allSatisfy((name, command) -> {
            String row = page.lines()
                    .filter(line -> line.matches("\\| `koban \\[?" + name + "\\b.*"))
                    .collect(Collectors.joining());
            assertThat(row).as(name).isNotEmpty();
            String section = "## koban " + name;
            String told = page.contains(section) ? page.split(section, 2)[1].split("\n## ", 2)[0] : row;
            assertThat(command.getCommandSpec().options())
                    .filteredOn(option -> !option.usageHelp())
                    .allSatisfy(option -> assertThat(told).containsPattern(option.longestName() + "[] `]"));
        });
    }

    /** As GitHub makes them of the headings. */
    private static List<String> anchors(Path page) throws IOException {
        return HEADING.matcher(BLOCK.matcher(Files.readString(page)).replaceAll(""))
                .results()
                .map(heading -> heading.group(1)
                        .toLowerCase(Locale.ROOT)
                        .replaceAll("[^\\w -]", "")
                        .replace(' ', '-'))
                .toList();
    }

    private void prepareFolder() throws IOException {
        try (Stream<Path> shipped = Files.walk(ROOT.resolve("maps"))) {
            for (Path map : shipped.toList()) {
                Files.copy(map, folder.resolve(ROOT.relativize(map)));
            }
        }
        Path koban = Files.createDirectory(folder.resolve("bin")).resolve("koban");
        Files.writeString(
                koban,
                "#!/bin/sh\nexec \"$JAVA\" -XX:TieredStopAtLevel=1 -Dfile.encoding=UTF-8 koban.cli.design.Main \"$@\"\n");
        assertThat(koban.toFile().setExecutable(true)).isTrue();
    }

    private String output(String line) throws IOException, InterruptedException {
        var shell =
                new ProcessBuilder("sh", "-c", line).directory(folder.toFile()).redirectErrorStream(true);
        shell.environment()
                .put(
                        "JAVA",
                        Path.of(System.getProperty("java.home"), "bin", "java").toString());
        shell.environment().put("CLASSPATH", System.getProperty("java.class.path"));
        shell.environment().put("KOBAN_HOME", folder.resolve("home").toString());
        shell.environment()
                .merge("PATH", folder.resolve("bin").toString(), (old, bin) -> bin + File.pathSeparator + old);
        shell.environment().remove("JAVA_TOOL_OPTIONS");
        Process process = shell.start();
        process.getOutputStream().close();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        int notFound = 127;
        if (process.waitFor() == notFound) {
            assumeThat(System.getenv("CI"))
                    .as("a program that the example needs: %s", output)
                    .isNotNull();
        }
        return output.strip();
    }

    private static Pattern pattern(String shown) {
        return Pattern.compile(
                Arrays.stream(shown.strip().split("…", -1)).map(Pattern::quote).collect(Collectors.joining(".*")),
                Pattern.DOTALL);
    }
}
