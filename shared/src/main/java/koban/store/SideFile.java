package koban.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** A file that goes with another, under a name that the user did not choose. It never replaces other content. */
@SuppressWarnings("ArrayRecordComponent") // It is never compared, and a copy could be large.
public record SideFile(Path path, byte[] content) {

    /**
     * Settles on the first of {@code art.png}, {@code art-2.png} and so on that is free or holds this content already.
     * Nothing is written yet, so the file that names this one can be written first, or refused.
     */
    public static SideFile near(Path wanted, byte[] content) {
        return near(wanted, content, List.of());
    }

    /** Also keeps clear of others that are still to be written. */
    public static SideFile near(Path wanted, byte[] content, List<SideFile> others) {
        String name = String.valueOf(wanted.getFileName());
        int dot = name.lastIndexOf('.') > 0 ? name.lastIndexOf('.') : name.length();
        Path path = wanted;
        for (int number = 2; isTaken(path, content, others); number++) {
            path = wanted.resolveSibling(name.substring(0, dot) + "-" + number + name.substring(dot));
        }
        return new SideFile(path, content);
    }

    public void write() throws IOException {
        SafeFiles.writeNew(path, content);
    }

    private static boolean isTaken(Path path, byte[] content, List<SideFile> others) {
        if (others.stream().anyMatch(other -> other.path.equals(path) && !Arrays.equals(other.content, content))) {
            return true;
        }
        try {
            return Files.exists(path, LinkOption.NOFOLLOW_LINKS)
                    && !(Files.isRegularFile(path) && SafeFiles.holds(path, content));
        } catch (IOException unreadable) {
            return true;
        }
    }
}
