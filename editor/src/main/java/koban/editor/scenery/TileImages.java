package koban.editor.scenery;

import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.Raster;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.FileImageInputStream;
import javax.imageio.stream.ImageInputStream;
import koban.format.Problem;
import koban.format.text.Numbers;
import koban.format.text.Words;
import koban.format.tiled.TilePicture;
import koban.geometry.Area;
import org.jspecify.annotations.Nullable;

/** The images that a Tiled map names, each decoded once and all within a budget. For one thread at a time. */
public final class TileImages {
    private static final long MOST_BYTES = 160L << 20;
    /** Decoding takes time even for the pixels that it skips. */
    private static final long MOST_PIXELS = 128L << 20;

    private static final int LONGEST_SIDE = 1 << 16;
    private static final int MOST_NOTES = 20;

    /** An image of this size, of which one pixel in every {@code step} is kept each way. */
    private record Decoded(int width, int height, int step, BufferedImage pixels) {}

    private final Map<TilePicture.Image, Optional<Decoded>> byMention = new HashMap<>();
    private final Map<List<@Nullable Object>, Optional<Decoded>> byFile = new HashMap<>();
    private final Map<String, Problem> notes = new LinkedHashMap<>();
    private long bytesLeft = MOST_BYTES;

    /** Null where it cannot be had. It may be smaller than its {@link #partOf part}. */
    public @Nullable BufferedImage pixelsOf(TilePicture picture) {
        Area part = partOf(picture);
        Decoded image = decoded(picture.image());
        if (image == null || part.isEmpty()) {
            return null;
        }
        int step = image.step();
        return image.pixels()
                .getSubimage(
                        part.x() / step,
                        part.y() / step,
                        Math.max(1, part.width() / step),
                        Math.max(1, part.height() / step));
    }

    /** Empty where it cannot be had. */
    Area partOf(TilePicture picture) {
        Decoded image = decoded(picture.image());
        Area part = image == null ? new Area(0, 0, 0, 0) : picture.partOf(image.width(), image.height());
        if (image != null && part.isEmpty()) {
            note(picture.image(), "is too small to hold some of its tiles, so those were not drawn");
        }
        return part;
    }

    List<Problem> notes() {
        List<Problem> all = new ArrayList<>(notes.values());
        if (all.size() > MOST_NOTES) {
            String more = Numbers.counted(all.size() - MOST_NOTES, "more image") + " could not be drawn in full";
            Problem next = all.get(MOST_NOTES);
            all.subList(MOST_NOTES, all.size()).clear();
            all.add(new Problem(next.file(), next.line(), next.column(), more));
        }
        return all;
    }

    /** The tiles of a collection may all be cut from one file. */
    private @Nullable Decoded decoded(TilePicture.Image image) {
        return byMention
                .computeIfAbsent(
                        image,
                        same -> byFile.computeIfAbsent(
                                Arrays.asList(
                                        image.path() == null
                                                ? null
                                                : image.path().normalize(),
                                        image.transparent()),
                                file -> Optional.ofNullable(read(image))))
                .orElse(null);
    }

    private @Nullable Decoded read(TilePicture.Image image) {
        Path path = image.path();
        if (path == null || !Files.isRegularFile(path)) {
            return lost(image, image.mention().message().isEmpty() ? "is embedded" : "is missing");
        }
        try (ImageInputStream in = new FileImageInputStream(path.toFile())) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
            if (!readers.hasNext()) {
                return lost(image, "is no PNG, JPEG, GIF, BMP or TIFF");
            }
            ImageReader reader = readers.next();
            try {
                reader.setInput(in, true, true);
                return decode(reader, image);
            } finally {
                reader.dispose();
            }
        } catch (IOException | RuntimeException e) {
            // The decoders throw anything at a damaged file.
            return lost(image, "is damaged or cannot be read");
        }
    }

    private @Nullable Decoded decode(ImageReader reader, TilePicture.Image image) throws IOException {
        int width = reader.getWidth(0);
        int height = reader.getHeight(0);
        long pixels = (long) width * height;
        if (pixels > MOST_PIXELS || Math.max(width, height) > LONGEST_SIDE || bytesLeft <= 0) {
            return lost(image, "is too large for memory, at " + width + " by " + height + " pixels");
        }
        ColorModel colours = reader.getImageTypes(0).next().getColorModel();
        boolean grey = colours.getColorSpace().getType() == ColorSpace.TYPE_GRAY;
        boolean recoloured = grey || image.transparent() != null;
        int bytesEach = Math.max(1, colours.getPixelSize() / 8) + (recoloured ? 4 : 0);
        int step = 1;
        while (pixels * bytesEach / ((long) step * step) > bytesLeft) {
            step *= 2;
        }
        ImageReadParam every = reader.getDefaultReadParam();
        every.setSourceSubsampling(step, step, 0, 0);
        BufferedImage read = reader.read(0, every);
        bytesLeft -= (long) read.getWidth() * read.getHeight() * (recoloured ? 4 : bytesEach);
        if (step > 1) {
            note(image, "was read at 1/" + step + " of its size, since the map's images would not fit in memory");
        }
        return new Decoded(width, height, step, recoloured ? recoloured(read, grey, image.transparent()) : read);
    }

    private static BufferedImage recoloured(BufferedImage image, boolean grey, @Nullable Integer transparent) {
        BufferedImage copy = new BufferedImage(image.getWidth(), image.getHeight(), BufferedImage.TYPE_INT_ARGB);
        Raster samples = image.getRaster();
        int white = (1 << samples.getSampleModel().getSampleSize(0)) - 1;
        int[] row = new int[image.getWidth()];
        for (int y = 0; y < image.getHeight(); y++) {
            image.getRGB(0, y, row.length, 1, row, 0, row.length);
            for (int x = 0; x < row.length; x++) {
                // Java takes a file's greys for linear light, and would brighten them.
                int rgb = grey ? samples.getSample(x, y, 0) * 255 / white * 0x010101 : row[x] & 0xffffff;
                row[x] = transparent != null && rgb == transparent ? 0 : (row[x] & 0xff000000) | rgb;
            }
            copy.getRaster().setDataElements(0, y, row.length, 1, row);
        }
        return copy;
    }

    private @Nullable Decoded lost(TilePicture.Image image, String cause) {
        note(image, cause + ", so it was not drawn");
        return null;
    }

    private void note(TilePicture.Image image, String what) {
        Problem at = image.mention();
        String message = (at.message().isEmpty() ? "an image" : "the image \"" + Words.oneLine(at.message()) + "\"")
                + " " + what;
        notes.putIfAbsent(message, new Problem(at.file(), at.line(), at.column(), message));
    }
}
