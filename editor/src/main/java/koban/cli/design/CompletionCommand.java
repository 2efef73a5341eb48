package koban.cli.design;

import koban.cli.Program;
import koban.cli.Subcommand;
import picocli.AutoComplete;
import picocli.CommandLine.Command;

@Command(description = "Prints a script that completes commands and options in bash and zsh.")
final class CompletionCommand extends Subcommand {
    private final Program program;

    CompletionCommand(Program program) {
        this.program = program;
    }

    @Override
    protected int run() {
        AutoComplete.bash("koban", program.described()).lines().forEach(out()::println);
        return DONE;
    }
}
