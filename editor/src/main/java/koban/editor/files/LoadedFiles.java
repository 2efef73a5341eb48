package koban.editor.files;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import koban.editor.controls.Notice;
import koban.format.MapFile;
import koban.format.Problem;
import koban.format.UnreadableMapException;

/** Map files as they were read, and a notice for each that could not be or that had warnings. */
public record LoadedFiles(List<MapFile> files, List<Notice> notices) {
    /** Slow: not for the event thread. */
    public static LoadedFiles read(List<Path> paths) {
        List<MapFile> files = new ArrayList<>();
        List<Notice> notices = new ArrayList<>();
        for (Path given : paths) {
            Path path = given.toAbsolutePath();
            try {
                MapFile file = MapFile.read(path);
                files.add(file);
                if (!file.warnings().isEmpty()) {
                    notices.add(Notice.of(path.getFileName() + " was read with warnings.", lines(file.warnings())));
                }
            } catch (UnreadableMapException unreadable) {
                notices.add(Notice.of(path.getFileName() + " could not be opened.", lines(unreadable.problems())));
            }
        }
        return new LoadedFiles(files, notices);
    }

    static List<String> lines(List<Problem> problems) {
        return problems.stream().map(Problem::toString).toList();
    }
}
