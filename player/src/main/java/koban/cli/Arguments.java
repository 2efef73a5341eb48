package koban.cli;

import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import koban.store.IoMessages;
import picocli.CommandLine;
import picocli.CommandLine.TypeConversionException;

/** Reads paths and numbers in place of picocli, whose messages for wrong ones name Java's types. */
final class Arguments {
    private Arguments() {}

    /** For the commands that the line has so far. */
    static void register(CommandLine line) {
        line.registerConverter(Path.class, Arguments::path)
                .registerConverter(int.class, Arguments::smallWhole)
                .registerConverter(Integer.class, Arguments::smallWhole)
                .registerConverter(long.class, Arguments::largeWhole)
                .registerConverter(Long.class, Arguments::largeWhole)
                .registerConverter(double.class, Arguments::decimal);
    }

    private static Path path(String text) {
        try {
            Path path = Path.of(text);
            if (!path.isAbsolute() && isWorkingFolderLost()) {
                throw new TypeConversionException(
                        "'" + text + "' is in '" + System.getProperty("user.dir") + "': " + IoMessages.UNSPELLABLE);
            }
            return path;
        } catch (InvalidPathException e) {
            throw new TypeConversionException("'" + text + "': " + IoMessages.reason(e));
        }
    }

    /** Java puts a mark for each letter of the folder's name that it cannot spell, and then looks there for files. */
    private static boolean isWorkingFolderLost() {
        Path folder = Path.of("").toAbsolutePath();
        return folder.toString().contains("?") && !Files.exists(folder);
    }

    private static int smallWhole(String text) {
        return whole(text, Integer.SIZE).intValue();
    }

    private static long largeWhole(String text) {
        return whole(text, Long.SIZE).longValue();
    }

    private static BigInteger whole(String text, int bits) {
        try {
            BigInteger value = new BigInteger(text);
            if (value.bitLength() >= bits) {
                throw new TypeConversionException("'" + text + "' has too many digits");
            }
            return value;
        } catch (NumberFormatException e) {
            throw new TypeConversionException("'" + text + "' is not a whole number");
        }
    }

    private static double decimal(String text) {
        try {
            return Double.parseDouble(text);
        } catch (NumberFormatException e) {
            throw new TypeConversionException("'" + text + "' is not a number such as 2 or 0.5");
        }
    }
}
