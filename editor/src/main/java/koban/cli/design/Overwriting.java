package koban.cli.design;

import java.io.IOException;
import java.nio.file.Path;
import koban.store.SafeFiles;
import picocli.CommandLine.Option;

/** The {@code --force} of the commands that write a map or a pack, which without it leave a different file as it is. */
final class Overwriting {
    @Option(names = "--force", description = "Replace OUT even if it exists with other content.")
    private boolean force;

    void write(Path file, byte[] content) throws IOException {
        stream(file, out -> out.write(content));
    }

    void stream(Path file, SafeFiles.Content content) throws IOException {
        try {
            if (force) {
                SafeFiles.stream(file, content);
            } else {
                SafeFiles.streamNew(file, content);
            }
        } catch (SafeFiles.TakenException e) {
            throw new IOException(e.getMessage() + "; choose another name, or add --force to replace it", e);
        }
    }
}
