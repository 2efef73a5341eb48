package koban.cli.design;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import koban.analysis.fair.FairReport;
import koban.analysis.fair.FairSolver;
import koban.analysis.fair.Fairness;
import koban.analysis.findings.Finding;
import koban.analysis.findings.FindingCode;
import koban.analysis.findings.Findings;
import koban.analysis.findings.Severity;
import koban.analysis.solver.Budget;
import koban.analysis.solver.Solution;
import koban.analysis.solver.Solver;
import koban.analysis.solver.Verdict;
import koban.board.pictures.PictureFindings;
import koban.cli.Display;
import koban.format.FileKind;
import koban.format.MapFile;
import koban.format.Problem;
import koban.format.UnreadableMapException;
import koban.geometry.Pos;
import koban.map.TileMap;
import org.jspecify.annotations.Nullable;

/** Checks map files: their text, the map that they hold, and what the solver says of it. */
final class FileCheck {
    /** A finding and its place in the file. Lines and columns count from 1, and are 0 where there is none. */
    record Located(Finding finding, int line, int column) {}

    private final BiConsumer<Path, List<Located>> report;
    private boolean reported;

    private FileCheck(BiConsumer<Path, List<Located>> report) {
        this.report = report;
    }

    /** Reports on a file, or on each YAML file in and below a folder, by name. A folder with none is an error. */
    static void run(Path path, BiConsumer<Path, List<Located>> report) {
        FileCheck check = new FileCheck(report);
        if (Files.isDirectory(path)) {
            check.folder(path);
        } else {
            check.file(path);
        }
        if (!check.reported) {
            check.unreadable(path, List.of(new Problem(path.toString(), "this folder holds no .yaml or .yml file")));
        }
    }

    /** Hidden entries are other tools' business, and a link to a folder could lead in a circle. */
    private void folder(Path folder) {
        for (Path entry : entries(folder)) {
            if (String.valueOf(entry.getFileName()).startsWith(".")) {
                continue;
            }
            if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
                folder(entry);
            } else if (FileKind.of(entry).orElse(null) == FileKind.YAML) {
                file(entry);
            }
        }
    }

    private List<Path> entries(Path folder) {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.sorted().toList();
        } catch (IOException e) {
            unreadable(folder, new UnreadableMapException(folder, e).problems());
        } catch (UncheckedIOException e) {
            unreadable(folder, new UnreadableMapException(folder, Objects.requireNonNull(e.getCause())).problems());
        }
        return List.of();
    }

    private void file(Path path) {
        try {
            MapFile file = MapFile.read(path);
            List<Located> found = new ArrayList<>();
            for (Finding finding : findings(file.map())) {
                found.add(new Located(finding, lineOf(finding, file).orElse(0), 0));
            }
            Display.doWithout();
            for (Finding finding : PictureFindings.of(file.map())) {
                found.add(new Located(finding, lineOf(finding, file).orElse(0), 0));
            }
            file.warnings()
                    .forEach(warning -> found.add(located(FindingCode.DOUBTFUL_TEXT, Severity.WARNING, warning)));
            String next = file.map().settings().next();
            if (next != null && !isBeside(path, next)) {
                String message = "The next map, " + next + ", is not there, so the campaign ends here.";
                Finding missing = new Finding(FindingCode.NEXT_MISSING, Severity.WARNING, message, null, null);
                found.add(new Located(missing, file.lineOf("next").orElse(0), 0));
            }
            send(path, found);
        } catch (UnreadableMapException e) {
            unreadable(path, e.problems());
        }
    }

    private static boolean isBeside(Path path, String name) {
        try {
            return Files.isRegularFile(path.resolveSibling(name.replace('\\', '/')));
        } catch (InvalidPathException e) {
            return false;
        }
    }

    private static List<Finding> findings(TileMap map) {
        Budget budget = Budget.of(Budget.USUAL_TIME);
        Solver solver = new Solver(map);
        Solution solution = solver.decide(budget);
        if (solution.verdict() == Verdict.UNWINNABLE) {
            solution = solver.findLeastEnergy(budget);
        }
        return Findings.with(solution, fairness(map), map, Findings.of(map), Budget.of(Budget.USUAL_TIME));
    }

    private static @Nullable FairReport fairness(TileMap map) {
        if (map.mounds().isEmpty()) {
            return null;
        }
        Budget budget = Budget.of(Budget.USUAL_TIME);
        FairSolver solver = new FairSolver(map);
        FairReport report = solver.decide(budget.share(0.7));
        return report.fairness() == Fairness.FAIR ? report : solver.findEnergy(budget);
    }

    private static OptionalInt lineOf(Finding finding, MapFile file) {
        Pos at = finding.at();
        OptionalInt feature = at == null ? OptionalInt.empty() : file.lineOf(at);
        boolean aboutTreasure = at != null && file.map().burials().contains(at);
        return switch (finding.code()) {
            case NO_TREASURE -> file.lineOf("features");
            case TIMER_TOO_SHORT -> file.lineOf("timer");
            case NEEDS_LUCK, FAIRNESS_UNDECIDED -> file.lineOf("energy");
            case BEYOND_PROOF -> at == null ? file.lineOf("sight") : feature;
            case START_BLOCKED -> file.lineOf("start");
            case NO_SURE_ROUTE, UNDECIDED -> aboutTreasure ? feature : file.lineOf("energy");
            case REVEAL_TOO_COSTLY -> file.lineOf("chakra").isPresent() ? file.lineOf("chakra") : feature;
            default -> feature;
        };
    }

    private void unreadable(Path path, List<Problem> problems) {
        send(
                path,
                problems.stream()
                        .map(problem -> located(FindingCode.UNREADABLE, Severity.ERROR, problem))
                        .toList());
    }

    private static Located located(FindingCode code, Severity severity, Problem problem) {
        return new Located(
                new Finding(code, severity, problem.message(), null, null), problem.line(), problem.column());
    }

    private void send(Path path, List<Located> found) {
        reported = true;
        report.accept(path, found);
    }
}
