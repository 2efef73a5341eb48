package koban.installer;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import koban.cli.design.Main;
import org.asciidoctor.Asciidoctor;
import org.asciidoctor.Options;
import org.asciidoctor.SafeMode;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.codegen.docgen.manpage.ManPageGenerator;

/**
 * Adds to jpackage's .deb what belongs under /usr. As files of the package they set off dpkg's triggers, which bring
 * the system's menus, file types and manual up to date.
 */
final class Deb {
    private final Path work;
    private final Path root;
    private final ClassCache cache;

    Deb(Path work, ClassCache cache) {
        this.work = work;
        this.cache = cache;
        root = work.resolve("root");
    }

    static boolean canBeBuilt() {
        return Shell.isOnPath("dpkg-deb") && Shell.isOnPath("fakeroot");
    }

    /** @param jpackage the command that makes a .deb, but for where to put it */
    void build(List<Object> jpackage, Path additions, List<Path> icons, Path into)
            throws IOException, InterruptedException {
        Path bare = work.resolve("bare");
        ProcessBuilder first = Shell.command(jpackage, "--dest", bare);
        first.environment().put("DPKG_DEB_COMPRESSOR_TYPE", "none");
        Shell.run(first);
        Shell.run(Shell.command("dpkg-deb", "--raw-extract", filesIn(bare).get(0), root));
        cache.readyForMoving(root.resolve("opt/koban/lib/app"));
        Shell.run(Shell.command("cp", "-R", additions + "/.", root));
        Files.createSymbolicLink(folder("usr/bin").resolve("koban"), Path.of("/opt/koban/lib/app/koban"));
        for (Path icon : icons) {
            Files.copy(icon, folder("usr/share/icons/hicolor/256x256/apps").resolve(icon.getFileName()));
        }
        CommandLine koban = Main.program().described();
        Files.writeString(
                folder("usr/share/bash-completion/completions").resolve("koban"), AutoComplete.bash("koban", koban));
        writeManual(koban, folder("usr/share/man/man1"));
        Shell.run(Shell.command("chmod", "-R", "u=rwX,go=rX", root));
        Shell.run(Shell.command(
                "chmod",
                "755",
                filesIn(additions.resolve("DEBIAN")).stream()
                        .map(script -> root.resolve("DEBIAN").resolve(script.getFileName()))
                        .toList()));
        Shell.run(Shell.command("dpkg-deb", "--root-owner-group", "--build", root, into));
    }

    private void writeManual(CommandLine koban, Path into) throws IOException, InterruptedException {
        Path sources = work.resolve("manual");
        ManPageGenerator.generateManPage(sources.toFile(), null, new boolean[0], true, koban.getCommandSpec());
        try (Asciidoctor asciidoctor = Asciidoctor.Factory.create()) {
            for (Path page : filesIn(sources)) {
                asciidoctor.convertFile(
                        page.toFile(),
                        Options.builder()
                                .backend("manpage")
                                .safe(SafeMode.UNSAFE)
                                .toDir(into.toFile())
                                .build());
            }
        }
        Shell.run(Shell.command("gzip", "-9n", filesIn(into)));
    }

    private Path folder(String path) throws IOException {
        return Files.createDirectories(root.resolve(path));
    }

    private static List<Path> filesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.toList();
        }
    }
}
