package koban.editor.sharing;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import koban.analysis.findings.Finding;
import koban.analysis.findings.FindingCode;
import koban.analysis.findings.Severity;
import koban.board.pictures.PictureFindings;
import koban.editor.checking.Located;
import koban.editor.checking.MapCheck;
import koban.format.MapFile;
import koban.format.Reading;
import koban.format.UnreadableMapException;
import koban.format.pack.MapChain;
import koban.format.pack.PackWriter;
import koban.format.text.Numbers;
import koban.map.TileMap;
import koban.store.IoMessages;
import koban.store.MapFolder;
import koban.store.SafeFiles;

/** The files of a campaign, checked and gathered for a pack. Only its maps and the pictures that they show go in. */
public final class Packing {
    private final Path first;
    private final MapFolder folder;
    private final PackWriter writer;
    private final List<String> causes = new ArrayList<>();
    private int maps;

    /** Reads and solves every map, so it may take seconds for each. */
    public Packing(Path first) {
        this.first = first;
        String name = String.valueOf(first.getFileName());
        folder = MapFolder.around(first);
        writer = new PackWriter(folder, name);
        MapChain.Break broken = MapChain.follow(name, this::gather).broken();
        if (broken != null) {
            broken.problems().forEach(problem -> causes.add(problem.toString()));
        }
        writer.excess().forEach(excess -> causes.add(first + ": the pack would not open: " + excess));
    }

    /** Why there can be no pack, a line each; empty where there can. */
    public List<String> causes() {
        return causes;
    }

    public SafeFiles.Content content() {
        if (!causes.isEmpty()) {
            throw new IllegalStateException("this campaign was refused");
        }
        return writer;
    }

    /** Such as "3 maps and 1 picture". */
    public String summary() {
        int pictures = writer.fileCount() - maps;
        return Numbers.counted(maps, "map") + (pictures == 0 ? "" : " and " + Numbers.counted(pictures, "picture"));
    }

    private TileMap gather(String path) throws UnreadableMapException {
        Path file = MapChain.fileOf(first, path);
        Reading reading = read(path, file);
        maps++;
        add(path, file);
        boolean picturesShow = true;
        // A missing next map is met as the chain goes on.
        for (Located located : MapCheck.of(reading, next -> true)) {
            Finding finding = located.finding();
            if (finding.code() == FindingCode.PICTURE_MISSING) {
                picturesShow = false;
                causes.add(file + ": " + finding.message().replace(PictureFindings.CONSEQUENCE, ""));
            } else if (finding.severity() == Severity.ERROR) {
                causes.add(located.in(file.toString()));
            }
        }
        if (picturesShow) {
            reading.map().pictures().stream().sorted().forEach(picture -> add(MapChain.beside(path, picture), file));
        }
        return reading.map();
    }

    /** Only if the folder opens it, which follows no link out of itself. */
    private Reading read(String path, Path file) throws UnreadableMapException {
        try {
            folder.open(path).close();
        } catch (IOException e) {
            throw new UnreadableMapException(file, e);
        }
        return MapFile.read(file).reading();
    }

    private void add(String path, Path map) {
        try {
            writer.add(path);
        } catch (IOException e) {
            causes.add(map + ": " + path + " cannot be packed: " + IoMessages.reason(e));
        }
    }
}
