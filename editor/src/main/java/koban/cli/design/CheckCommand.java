package koban.cli.design;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import koban.analysis.findings.Finding;
import koban.analysis.findings.Severity;
import koban.cli.Display;
import koban.cli.JsonObject;
import koban.cli.Subcommand;
import koban.editor.checking.Located;
import koban.format.text.Numbers;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Lists the problems of maps. The exit status is 1 if any is an error.")
final class CheckCommand extends Subcommand {
    @Parameters(arity = "1..*", paramLabel = "PATH", description = "Map files, packs, or folders to search for maps.")
    private List<Path> paths = new ArrayList<>();

    @Option(names = "--json", description = "Print one JSON object for each file.")
    private boolean json;

    private final List<Severity> found = new ArrayList<>();
    private int files;

    @Override
    protected int run() {
        Display.doWithout();
        for (Path path : paths) {
            FileCheck.run(path, this::report);
        }
        if (!json) {
            out().println("Checked " + Numbers.counted(files, "file") + ": "
                    + (found.isEmpty() ? "no problems" : Severity.tally(found)) + ".");
        }
        return found.contains(Severity.ERROR) ? BAD_INPUT : DONE;
    }

    private void report(String file, List<Located> findings) {
        files++;
        findings.forEach(located -> found.add(located.finding().severity()));
        if (json) {
            printJson(new JsonObject()
                    .put("file", file)
                    .put("findings", findings.stream().map(CheckCommand::toJson).toList()));
        } else {
            findings.forEach(located -> out().println(located.in(file)));
        }
    }

    private static JsonObject toJson(Located located) {
        Finding finding = located.finding();
        return new JsonObject()
                .put("severity", finding.severity())
                .put("code", finding.code())
                .put("message", finding.message())
                .put("line", located.line() == 0 ? null : located.line())
                .put("column", located.column() == 0 ? null : located.column())
                .put("at", finding.at());
    }
}
