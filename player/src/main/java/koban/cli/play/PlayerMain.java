package koban.cli.play;

import koban.cli.Program;

/** The entry point of {@code koban-player.jar}. */
public final class PlayerMain {
    private PlayerMain() {}

    public static void main(String[] args) {
        program().runAndExit(args);
    }

    static Program program() {
        return withPlayerCommands(
                new Program("koban-player", "Plays treasure maps. With no command, opens the player."));
    }

    /** Adds the commands that both jars have. */
    public static Program withPlayerCommands(Program program) {
        // Lambdas, as a constructor reference would load its command's class even when another is called.
        return program.with("play", () -> new PlayCommand())
                .with("run", () -> new RunCommand())
                .with("live", () -> new LiveCommand());
    }
}
