package koban.installer;

import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;

import java.awt.Image;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import javax.imageio.ImageIO;
import koban.board.art.Art;
import koban.cli.Program;

/** Builds the app image, and on Linux a .deb, into {@code editor/target/installer}. Run from the project's root. */
public final class Installer {
    private static final Path JAR = Path.of("editor/target/koban.jar").toAbsolutePath();
    private static final Path SOURCES = Path.of("editor/src/installer").toAbsolutePath();
    private static final Path OUT = Path.of("editor/target/installer").toAbsolutePath();
    private static final Path WORK = Path.of("editor/target/installer-work").toAbsolutePath();
    private static final Path INPUT = WORK.resolve("input");
    private static final Path RUNTIME = WORK.resolve("runtime");

    private static final String OS = System.getProperty("os.name");
    private static final boolean LINUX = OS.equals("Linux");
    private static final String MODULES = "java.desktop,java.logging,java.naming,java.net.http,java.sql,"
            + "jdk.accessibility,jdk.charsets,jdk.crypto.ec,jdk.unsupported,jdk.zipfs";
    private static final List<String> IDENTITY = List.of(
            "--name",
            "koban",
            "--app-version",
            Program.version(),
            "--vendor",
            "Koban",
            "--description",
            "A treasure-map editor and game",
            "--dest",
            OUT.toString());

    private Installer() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Shell.emptyFolder(OUT);
        Shell.emptyFolder(WORK);
        buildRuntime();
        gatherInput();
        buildImage();
        if (LINUX) {
            buildDeb();
        }
        shareClasses();
        System.out.println("Built into " + OUT);
    }

    private static void buildRuntime() throws IOException, InterruptedException {
        Shell.run(Shell.command(
                Shell.jdkTool("jlink"),
                "--add-modules",
                MODULES,
                "--strip-java-debug-attributes",
                "--no-header-files",
                "--no-man-pages",
                "--output",
                RUNTIME));
    }

    private static void gatherInput() throws IOException, InterruptedException {
        Path jar = Files.copy(JAR, Files.createDirectories(INPUT).resolve("koban.jar"));
        writeIcon(Art.editorIcons(), "editor.png");
        writeIcon(Art.playerIcons(), "player.png");
        new ClassList(RUNTIME.resolve("bin/java"), jar, Shell.emptyFolder(WORK.resolve("training")))
                .writeTo(INPUT.resolve("classes.txt"));
        if (LINUX) {
            for (String name : List.of("koban", "koban-editor.desktop", "koban-player.desktop")) {
                Files.copy(SOURCES.resolve(name), INPUT.resolve(name), COPY_ATTRIBUTES);
            }
        }
    }

    private static void writeIcon(List<? extends Image> sizes, String name) throws IOException {
        Image largest = sizes.stream()
                .max(Comparator.comparingInt(icon -> icon.getWidth(null)))
                .orElseThrow();
        ImageIO.write((BufferedImage) largest, "png", INPUT.resolve(name).toFile());
    }

    private static void buildImage() throws IOException, InterruptedException {
        Path player = Files.writeString(WORK.resolve("player.properties"), "main-class=koban.cli.play.PlayerMain\n");
        Shell.run(Shell.command(
                Shell.jdkTool("jpackage"),
                "--type",
                "app-image",
                IDENTITY,
                "--input",
                INPUT,
                "--main-jar",
                "koban.jar",
                "--runtime-image",
                RUNTIME,
                "--add-launcher",
                "koban-player=" + player,
                "--java-options",
                "-XX:SharedArchiveFile=$APPDIR/classes.jsa",
                "--java-options",
                "--enable-native-access=ALL-UNNAMED",
                LINUX ? List.of("--icon", INPUT.resolve("editor.png")) : List.of()));
    }

    private static void buildDeb() throws IOException, InterruptedException {
        if (!Shell.isOnPath("dpkg-deb") || !Shell.isOnPath("fakeroot")) {
            System.out.println("No .deb is built: it needs dpkg-deb and fakeroot.");
            return;
        }
        Shell.run(Shell.command(
                Shell.jdkTool("jpackage"),
                "--type",
                "deb",
                IDENTITY,
                "--app-image",
                OUT.resolve("koban"),
                "--resource-dir",
                SOURCES,
                "--linux-app-category",
                "games",
                "--linux-package-deps",
                "fontconfig"));
    }

    /** An archive of classes fits only the jar at the path where it was made, so the .deb makes its own on install. */
    private static void shareClasses() throws IOException, InterruptedException {
        boolean mac = OS.startsWith("Mac");
        Path home = OUT.resolve(LINUX ? "koban/lib" : mac ? "koban.app/Contents" : "koban");
        Path app = home.resolve("app");
        Shell.run(Shell.command(
                home.resolve(mac ? "runtime/Contents/Home/bin/java" : "runtime/bin/java"),
                "-Xshare:dump",
                "-XX:SharedClassListFile=" + app.resolve("classes.txt"),
                "-XX:SharedArchiveFile=" + app.resolve("classes.jsa"),
                "-cp",
                app.resolve("koban.jar")));
    }
}
