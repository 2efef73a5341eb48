package koban.installer;

import com.formdev.flatlaf.util.SystemInfo;
import java.awt.Image;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;

/** Where an app image keeps its parts on each system, and the kind of icon that it takes. */
enum Platform {
    LINUX("/lib", "runtime", ".png"),
    MAC(".app/Contents", "runtime/Contents/Home", ".icns"),
    WINDOWS("", "runtime", ".ico");

    static final Platform THIS = SystemInfo.isMacOS ? MAC : SystemInfo.isWindows ? WINDOWS : LINUX;
    private static final int ICON_PIXELS = 256;

    private final String home;
    private final String runtime;
    private final String iconEnding;

    Platform(String home, String runtime, String iconEnding) {
        this.home = home;
        this.runtime = runtime;
        this.iconEnding = iconEnding;
    }

    /** The folder with the jar. */
    Path appFolder(Path images, String name) {
        return images.resolve(name + home).resolve("app");
    }

    Path java(Path images, String name) {
        return images.resolve(name + home).resolve(runtime).resolve("bin/java");
    }

    Path writeIcon(List<? extends Image> sizes, Path folder, String name) throws IOException {
        Image image = sizes.stream()
                .filter(size -> size.getWidth(null) == ICON_PIXELS)
                .findFirst()
                .orElseThrow();
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ImageIO.write((BufferedImage) image, "png", png);
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.writeBytes(iconHeader(png.size()));
        png.writeTo(file);
        return Files.write(folder.resolve(name + iconEnding), file.toByteArray());
    }

    /** Both .icns and .ico can hold one PNG of 256 pixels behind a short header. */
    private byte[] iconHeader(int pngBytes) {
        return switch (this) {
            case LINUX -> new byte[0];
            case MAC ->
                ByteBuffer.allocate(16)
                        .put("icns".getBytes(StandardCharsets.US_ASCII))
                        .putInt(16 + pngBytes)
                        .put("ic08".getBytes(StandardCharsets.US_ASCII))
                        .putInt(8 + pngBytes)
                        .array();
            case WINDOWS ->
                ByteBuffer.allocate(22)
                        .order(ByteOrder.LITTLE_ENDIAN)
                        .put(new byte[] {0, 0, 1, 0, 1, 0}) // An icon, with one picture,
                        .put(new byte[] {0, 0, 0, 0, 1, 0, 32, 0}) // of 256 by 256 pixels and 32 bits.
                        .putInt(pngBytes)
                        .putInt(22)
                        .array();
        };
    }
}
