package koban.cli.design;

import koban.cli.Program;
import koban.cli.play.PlayerMain;

/** The entry point of {@code koban.jar}. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        program().runAndExit(args);
    }

    public static Program program() {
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
        program.with("pack", () -> new PackCommand());
        program.with("render", () -> new RenderCommand());
        program.with("completion", () -> new CompletionCommand(program));
        return program;
    }
}
