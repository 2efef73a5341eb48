package koban.cli.design;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import koban.cli.Display;
import koban.cli.InputException;
import koban.cli.Subcommand;
import koban.editor.sharing.Packing;
import koban.format.pack.Pack;
import koban.store.IoMessages;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(description = "Puts a map, every map that its next leads to, and their pictures into one file to send.")
@SuppressWarnings("NullAway.Init")
final class PackCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "FIRST_MAP", description = "The map that the campaign begins with.")
    private Path first;

    @Parameters(index = "1", paramLabel = "OUT.koban", description = "The pack to write.")
    private Path pack;

    @Mixin
    private Overwriting overwriting;

    @Override
    protected int run() throws InputException {
        if (!pack.toString().toLowerCase(Locale.ROOT).endsWith("." + Pack.EXTENSION)) {
            throw wrongCall("the pack's name must end in .koban, which " + pack + " does not");
        }
        Display.doWithout();
        Packing packing = new Packing(first);
        if (!packing.causes().isEmpty()) {
            packing.causes().forEach(err()::println);
            throw new InputException(pack + " was not written.");
        }
        try {
            overwriting.stream(pack, packing.content());
        } catch (IOException e) {
            throw new InputException(pack + ": cannot be written: " + IoMessages.reason(e));
        }
        out().println(pack + ": " + packing.summary());
        return DONE;
    }
}
