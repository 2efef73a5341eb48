package koban.cli.design;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import koban.analysis.generator.Difficulty;
import koban.analysis.generator.Generator;
import koban.cli.InputException;
import koban.cli.Subcommand;
import koban.format.MapFile;
import koban.map.TileMap;
import koban.store.IoMessages;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "generate", description = "Makes a map that is proven fair.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class GenerateCommand extends Subcommand {
    private static final Pattern SIZE = Pattern.compile("(\\d{1,9})[xX×](\\d{1,9})");

    @Parameters(paramLabel = "OUT", description = "The map file to write.")
    private Path file;

    @Option(names = "--size", paramLabel = "WxH", description = "Tiles across and down: 20x14 unless given.")
    private String size = "20x14";

    @Option(names = "--difficulty", paramLabel = "easy|normal|hard", description = "Normal unless given.")
    private String difficulty = "normal";

    @Option(names = "--seed", paramLabel = "N", description = "The same seed gives the same map; random unless given.")
    private @Nullable Long seed;

    @Mixin
    private Overwriting overwriting;

    @Override
    protected int run() throws InputException {
        Matcher sides = SIZE.matcher(size);
        if (!sides.matches()) {
            throw wrongCall("--size must be a width and a height, such as 20x14, and not " + size);
        }
        Difficulty level = Choices.of(Difficulty.values(), difficulty)
                .orElseThrow(() -> wrongCall("--difficulty must be easy, normal or hard, and not " + difficulty));
        String name = file.toString().toLowerCase(Locale.ROOT);
        if (!name.endsWith(".yaml") && !name.endsWith(".yml")) {
            throw wrongCall("OUT must end in .yaml or .yml; koban convert makes other formats from it");
        }
        long chosenSeed = seed == null ? ThreadLocalRandom.current().nextInt(1_000_000) : seed;
        TileMap map = generate(Integer.parseInt(sides.group(1)), Integer.parseInt(sides.group(2)), level, chosenSeed);
        try {
            overwriting.write(file, MapFile.canonicalBytes(file, map));
        } catch (IOException e) {
            throw new InputException(file + ": cannot be written: " + IoMessages.reason(e));
        }
        out().println(file + ": " + map.settings().name() + ", " + map.width() + "x" + map.height() + ", " + level.id()
                + ", energy " + map.settings().energy() + ", seed " + chosenSeed);
        return DONE;
    }

    private TileMap generate(int width, int height, Difficulty level, long chosenSeed) {
        try {
            return Generator.generate(width, height, level, chosenSeed);
        } catch (IllegalArgumentException e) {
            throw wrongCall(String.valueOf(e.getMessage()));
        }
    }
}
