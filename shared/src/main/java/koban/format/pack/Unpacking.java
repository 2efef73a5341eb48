package koban.format.pack;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import koban.format.PackManifest;
import koban.store.IoMessages;
import koban.store.MapFolder;
import koban.store.SafeFiles;

/** Turns a campaign that is read in place into loose files. */
public final class Unpacking {
    private Unpacking() {}

    /** Makes a folder that must not exist yet. The manifest stays out, and a failure leaves nothing behind. */
    public static void into(Path folder, List<String> paths, MapFolder source) throws IOException {
        if (Files.exists(folder, LinkOption.NOFOLLOW_LINKS)) {
            throw new IOException("it exists already");
        }
        Files.createDirectory(folder);
        try {
            for (String path : paths) {
                if (!EntryNames.key(path).equals(PackManifest.NAME)) {
                    try (InputStream in = source.open(path)) {
                        Path target = folder.resolve(path);
                        Files.createDirectories(target.getParent());
                        Files.copy(in, target);
                    }
                }
            }
        } catch (IOException | InvalidPathException e) {
            SafeFiles.deleteTree(folder);
            throw e instanceof InvalidPathException bad
                    ? new IOException(bad.getInput() + ": " + IoMessages.reason(bad), e)
                    : (IOException) e;
        }
    }
}
