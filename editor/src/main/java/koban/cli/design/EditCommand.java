package koban.cli.design;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import koban.cli.InputException;
import koban.cli.Subcommand;
import koban.editor.Editor;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(description = "Opens the editor.")
final class EditCommand extends Subcommand {
    @Parameters(
            paramLabel = "MAP",
            description = "Map files to open, or packs to unpack. With none, those of last time open.")
    private List<Path> maps = new ArrayList<>();

    @Override
    protected int run() throws InputException {
        requireDisplay();
        Editor.open(maps);
        return DONE;
    }
}
