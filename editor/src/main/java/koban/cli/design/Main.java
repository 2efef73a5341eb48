package koban.cli.design;

import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import koban.cli.Program;
import koban.cli.play.PlayerMain;
import koban.editor.Opening;

/** The entry point of {@code koban.jar}. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        try {
            if (openedEditorAtOnce(args)) {
                return;
            }
        } catch (InvalidPathException unspellable) {
            // The command meets that path too, and explains it.
        }
        program().runAndExit(args);
    }

    /** A plain start needs no parser, and picocli is a sixth of the time to the first map. */
    private static boolean openedEditorAtOnce(String[] args) {
        List<Path> maps = new ArrayList<>();
        for (int i = args.length > 0 && args[0].equals("edit") ? 1 : 0; i < args.length; i++) {
            // No command has a dot in its name.
            if (args[i].startsWith("-") || !args[i].contains(".") || !new File(args[i]).isFile()) {
                return false;
            }
            maps.add(Path.of(args[i]));
        }
        return Opening.open(maps);
    }

    static Program program() {
        Program program =
                new Program("koban", "Draws, checks and plays treasure maps. With no command, opens the editor.");
        // Lambdas, as a constructor reference would load its command's class even when another is called.
        program.with("edit", () -> new EditCommand());
        PlayerMain.withPlayerCommands(program);
        program.with("simulate", () -> new SimulateCommand());
        program.with("generate", () -> new GenerateCommand());
        program.with("check", () -> new CheckCommand());
        program.with("solve", () -> new SolveCommand());
        program.with("convert", () -> new ConvertCommand());
        program.with("render", () -> new RenderCommand());
        return program;
    }
}
