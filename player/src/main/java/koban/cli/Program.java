package koban.cli;

import java.io.File;
import java.io.PrintWriter;
import java.nio.file.InvalidPathException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import koban.board.widgets.About;
import koban.format.pack.Pack;
import koban.store.IoMessages;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** A jar's command line: a set of commands, of which the first runs when none is named. */
public final class Program {
    private static final List<String> OWN_OPTIONS = List.of("-h", "--help", "-V", "--version");
    /** Whoever is sent a pack and opens it means to play it, and after a double click there is no terminal. */
    private static final List<String> FOR_PACKS = List.of("play", "--in-window");

    private static final int FAILED = 1;
    private static final int WRONG_CALL = 2;

    private final String name;
    private final String description;
    private final Map<String, Supplier<Subcommand>> commands = new LinkedHashMap<>();
    private final List<Subcommand> created = new ArrayList<>();

    public Program(String name, String description) {
        this.name = name;
        this.description = description;
    }

    /** Adds a command. Only the one that is called is ever made, which keeps starting quick. */
    public Program with(String word, Supplier<Subcommand> command) {
        commands.put(word, command);
        return this;
    }

    /** Runs as the process's main method: exits, unless a window is now open. */
    public void runAndExit(String... args) {
        int status = run(Streams.ofProcess(), args);
        if (status != 0 || created.stream().noneMatch(command -> command.opensWindow)) {
            System.exit(status);
        }
    }

    /** Returns the exit status. */
    public int run(Streams streams, String... args) {
        List<String> words = new ArrayList<>(List.of(args));
        if (words.isEmpty() || isForFirstCommand(words.get(0))) {
            boolean pack = !words.isEmpty() && Pack.isNamedLikeOne(words.get(0));
            words.addAll(
                    0, pack ? FOR_PACKS : List.of(commands.keySet().iterator().next()));
        }
        CommandLine line = commandLine(words.get(0), words.contains("--json") ? streams.inUtf8() : streams);
        try {
            return line.execute(words.toArray(String[]::new));
        } catch (VirtualMachineError | LinkageError e) {
            return reportFault(e, line.getErr());
        } finally {
            line.getOut().flush();
            line.getErr().flush();
        }
    }

    /** Every command and option, for whatever describes them. */
    public CommandLine described() {
        return commandLine("", Streams.ofProcess());
    }

    /** A bare word that is no file is more likely a misspelt command than a map. */
    private boolean isForFirstCommand(String word) {
        if (commands.containsKey(word) || OWN_OPTIONS.contains(word)) {
            return false;
        }
        return !word.chars().allMatch(Character::isLetter) || new File(word).exists();
    }

    private CommandLine commandLine(String firstWord, Streams streams) {
        // picocli would otherwise load java.sql and java.time for converters that no option uses.
        System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
        CommandSpec spec = CommandSpec.create().name(name);
        boolean named = commands.containsKey(firstWord);
        if (!named) {
            spec.mixinStandardHelpOptions(true).version("Koban " + About.version());
            spec.usageMessage().description(description).footer("%nEvery command has --help.");
        }
        CommandLine line = new CommandLine(spec);
        commands.forEach((word, maker) -> {
            if (!named || word.equals(firstWord)) {
                Subcommand command = maker.get();
                command.streams = streams;
                created.add(command);
                line.addSubcommand(word, command);
            }
        });
        Arguments.register(line);
        return line.setOut(new LinePrinter(streams.out(), streams.charset()))
                .setErr(new LinePrinter(streams.err(), streams.charset()))
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler((problem, args) -> reportWrongCall(problem))
                .setExecutionExceptionHandler((fault, failed, parsed) -> reportFault(fault, failed.getErr()));
    }

    private int reportFault(Throwable fault, PrintWriter err) {
        if (fault instanceof OutOfMemoryError) {
            err.println(
                    name + " ran out of memory. Give it more with KOBAN_JAVA_OPTIONS=-Xmx2g, or with java -Xmx2g -jar");
        } else if (fault instanceof InvalidPathException path) {
            err.println(path.getInput() + ": " + IoMessages.reason(path));
        } else {
            err.println(name + " met a fault of its own and stopped: " + fault);
        }
        return FAILED;
    }

    private static int reportWrongCall(ParameterException problem) {
        PrintWriter err = problem.getCommandLine().getErr();
        err.println(problem.getMessage());
        UnmatchedArgumentException.printSuggestions(problem, err);
        err.println("Try '" + problem.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
        return WRONG_CALL;
    }
}
