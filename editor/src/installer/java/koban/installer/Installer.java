package koban.installer;

import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static java.util.Map.entry;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import koban.board.art.Art;
import koban.board.widgets.About;
import koban.format.pack.Pack;

/** Builds the app image and the system's installer into {@code editor/target/installer}. Run from the project's root. */
public final class Installer {
    private static final Path JAR = Path.of("editor/target/koban.jar").toAbsolutePath();
    private static final Path SOURCES = Path.of("editor/src/installer").toAbsolutePath();
    private static final Path OUT = Path.of("editor/target/installer").toAbsolutePath();
    private static final Path WORK = Path.of("editor/target/installer-work").toAbsolutePath();
    private static final Path INPUT = WORK.resolve("input");
    private static final Path RUNTIME = WORK.resolve("runtime");

    private static final String MODULES = "java.desktop,java.logging,java.naming,java.net.http,java.sql,"
            + "jdk.accessibility,jdk.charsets,jdk.crypto.ec,jdk.unsupported,jdk.zipfs";
    private static final String EDITOR = "koban.cli.design.Main";
    private static final String PLAYER = "koban.cli.play.PlayerMain";

    private final Path editorIcon = Platform.THIS.writeIcon(Art.editorIcons(), WORK, "koban-editor");
    private final Path playerIcon = Platform.THIS.writeIcon(Art.playerIcons(), WORK, "koban-player");

    private Installer() throws IOException {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Shell.emptyFolder(OUT);
        Shell.emptyFolder(WORK);
        buildRuntime();
        ClassCache.addTrainingRun(Files.copy(JAR, Files.createDirectories(INPUT).resolve("koban.jar")));
        Installer installer = new Installer();
        switch (Platform.THIS) {
            case LINUX -> installer.buildForLinux();
            case MAC -> installer.buildForMac();
            case WINDOWS -> installer.buildForWindows();
        }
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

    private void buildForLinux() throws IOException, InterruptedException {
        Files.copy(SOURCES.resolve("koban"), INPUT.resolve("koban"), COPY_ATTRIBUTES);
        buildImage("koban", EDITOR, editorIcon, playerLauncher());
        if (!Deb.canBeBuilt()) {
            System.out.println("No .deb is built: it needs dpkg-deb and fakeroot.");
            return;
        }
        List<Object> jpackage = jpackage("deb", "koban", "--app-image", OUT.resolve("koban"));
        jpackage.addAll(List.of("--linux-app-category", "games", "--linux-package-deps", "fontconfig"));
        new Deb(WORK.resolve("deb"), cacheOf("koban"))
                .build(jpackage, SOURCES.resolve("deb"), List.of(editorIcon, playerIcon), OUT);
    }

    /** The Finder starts only an app's main launcher, so the player is an app of its own. */
    private void buildForMac() throws IOException, InterruptedException {
        Path maps = properties(
                "maps", Map.of("extension", "yaml yml", "description", "YAML map", "mac.LSHandlerRank", "Alternate"));
        buildImage("koban", EDITOR, editorIcon, List.of("--file-associations", maps));
        buildImage("koban-player", PLAYER, playerIcon, List.of("--file-associations", packs()));
    }

    private void buildForWindows() throws IOException, InterruptedException {
        List<Object> launchers = new ArrayList<>(playerLauncher());
        Map<String, Object> console = Map.of("win-console", true, "win-menu", false, "win-shortcut", false);
        launchers.addAll(List.of("--add-launcher", "koban-console=" + properties("console", console)));
        buildImage("koban", EDITOR, editorIcon, launchers);
        if (!Shell.isOnPath("candle.exe") && !Shell.isOnPath("wix.exe")) {
            System.out.println("No .msi is built: it needs the WiX Toolset.");
            return;
        }
        Shell.run(Shell.command(
                jpackage("msi", "koban", "--app-image", OUT.resolve("koban"), "--dest", OUT),
                List.of("--file-associations", packs(), "--win-menu", "--win-menu-group", "Koban")));
    }

    private List<Object> playerLauncher() throws IOException {
        Path player = properties("player", Map.of("main-class", PLAYER, "icon", playerIcon));
        return List.of("--add-launcher", "koban-player=" + player);
    }

    private Path packs() throws IOException {
        return properties(
                "packs",
                Map.ofEntries(
                        entry("extension", Pack.EXTENSION),
                        entry("mime-type", "application/x-koban-pack"),
                        entry("description", "Koban pack"),
                        entry("icon", playerIcon)));
    }

    private static void buildImage(String name, String mainClass, Path icon, List<Object> more)
            throws IOException, InterruptedException {
        Shell.run(Shell.command(
                jpackage("app-image", name, "--dest", OUT, "--icon", icon, "--runtime-image", RUNTIME),
                List.of("--input", INPUT, "--main-jar", "koban.jar", "--main-class", mainClass),
                List.of("--java-options", String.join(" ", ClassCache.javaOptions())),
                more));
        cacheOf(name).make(Shell.emptyFolder(WORK.resolve("training")));
    }

    private static List<Object> jpackage(String type, String name, Object... more) {
        List<Object> words = new ArrayList<>(List.of(Shell.jdkTool("jpackage"), "--type", type, "--name", name));
        words.addAll(List.of("--app-version", About.version(), "--vendor", "Koban"));
        words.addAll(List.of("--description", "A treasure-map editor and game"));
        words.addAll(List.of(more));
        return words;
    }

    private static Path properties(String name, Map<String, Object> values) throws IOException {
        Properties properties = new Properties();
        values.forEach((key, value) -> properties.setProperty(key, value.toString()));
        Path file = WORK.resolve(name + ".properties");
        try (OutputStream out = Files.newOutputStream(file)) {
            properties.store(out, null);
        }
        return file;
    }

    private static ClassCache cacheOf(String name) {
        return new ClassCache(Platform.THIS.java(OUT, name), Platform.THIS.appFolder(OUT, name));
    }
}
