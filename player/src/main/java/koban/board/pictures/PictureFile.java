package koban.board.pictures;

import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.color.ColorSpace;
import java.awt.color.ICC_ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.io.Closeable;
import java.io.IOException;
import java.util.Objects;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import koban.store.MapFolder;

/** A PNG or JPEG file whose header has been read and found within the limits. A failure's message is its cause, as a clause. */
public final class PictureFile implements Closeable {
    public static final int LONGEST_SIDE = 8192;

    /** The share of the heap that one picture may take, and as much again while it is decoded. */
    private static final long MOST_BYTES = Runtime.getRuntime().maxMemory() / 5;

    private static final int STRIP = 256;
    private static final String NO_MEMORY = "there is not enough memory for it";
    private static final String DAMAGED = "it is damaged or cut short";

    private final RereadStream stream;
    private final ImageReader reader;
    private final int width;
    private final int height;
    private final boolean png;
    private final Orientation orientation;
    private boolean cutShort;

    public static PictureFile open(MapFolder folder, String path) throws IOException {
        RereadStream stream = new RereadStream(folder, path);
        try {
            return new PictureFile(stream);
        } catch (IOException refused) {
            stream.close();
            throw refused;
        }
    }

    private PictureFile(RereadStream stream) throws IOException {
        this.stream = stream;
        byte[] head = new byte[1 << 16];
        stream.read(head);
        stream.seek(0);
        png = head[1] == 'P' && head[2] == 'N' && head[3] == 'G';
        if (!png && (head[0] != (byte) 0xff || head[1] != (byte) 0xd8)) {
            throw new IOException("it is not a PNG or JPEG picture");
        }
        orientation = png ? Orientation.UPRIGHT : Orientation.inExif(head);
        reader = ImageIO.getImageReadersByFormatName(png ? "png" : "jpeg").next();
        reader.setInput(stream, false, true);
        // The JPEG reader fills what is missing with grey, and only warns.
        reader.addIIOReadWarningListener((source, warning) -> cutShort |= warning.startsWith("Truncated"));
        try {
            width = reader.getWidth(0);
            height = reader.getHeight(0);
        } catch (IOException | RuntimeException e) {
            throw new IOException(DAMAGED, e);
        }
        if (Math.max(width, height) > LONGEST_SIDE) {
            throw new IOException("it is " + width + " by " + height + " pixels, and the limit is 8,192 a side");
        }
    }

    public Dimension size() {
        return orientation.turned(width, height);
    }

    /** What it counts for against a map's limit. */
    public long decodedBytes() {
        return 4L * width * height;
    }

    /** Halves it as often as it takes to be no longer than {@code side}, and to fit the heap. */
    public OwnPicture decode(int side) throws IOException {
        try {
            return new OwnPicture(pixels(side), png);
        } catch (OutOfMemoryError e) {
            throw new IOException(NO_MEMORY, e);
        }
    }

    /** As {@link #decode}, for cutting up. */
    public BufferedImage pixels(int side) throws IOException {
        int shrink = 1;
        while (Math.max(width, height) > side * shrink || decodedBytes() / shrink / shrink > MOST_BYTES) {
            shrink *= 2;
        }
        try {
            BufferedImage image = shrunk(shrink);
            if (!cutShort) {
                return image;
            }
        } catch (OutOfMemoryError e) {
            throw new IOException(NO_MEMORY, e);
        } catch (IOException | RuntimeException e) {
            throw new IOException(e.getCause() instanceof OutOfMemoryError ? NO_MEMORY : DAMAGED, e);
        }
        throw new IOException(DAMAGED);
    }

    @Override
    public void close() throws IOException {
        reader.dispose();
        stream.close();
    }

    /** Java2D takes grey with alpha, and CMYK with no profile, for linear light, and would draw both far too pale. */
    private static BufferedImage inTrueTones(BufferedImage strip) {
        ColorModel model = strip.getColorModel();
        ColorSpace space = model.getColorSpace();
        boolean grey = space.getType() == ColorSpace.TYPE_GRAY && model.hasAlpha();
        if (!grey && (space.getType() != ColorSpace.TYPE_CMYK || space instanceof ICC_ColorSpace)) {
            return strip;
        }
        BufferedImage toned = OwnPicture.blankLike(strip, strip.getWidth(), strip.getHeight());
        float[] parts = new float[model.getNumComponents()];
        for (int y = 0; y < strip.getHeight(); y++) {
            for (int x = 0; x < strip.getWidth(); x++) {
                model.getNormalizedComponents(strip.getRaster().getDataElements(x, y, null), parts, 0);
                float white = grey ? parts[0] : 1 - parts[3];
                Color color = grey
                        ? new Color(white, white, white, parts[1])
                        : new Color(white * (1 - parts[0]), white * (1 - parts[1]), white * (1 - parts[2]));
                toned.setRGB(x, y, color.getRGB());
            }
        }
        return toned;
    }

    /** In bands where the whole would not fit, since the reader's own way to shrink drops pixels and so thin lines. */
    private BufferedImage shrunk(int shrink) throws IOException {
        long rowBytes = (long) width
                * Math.max(8, reader.getImageTypes(0).next().getColorModel().getPixelSize())
                / 8;
        int rows = (int) Math.min(LONGEST_SIDE, Math.max(1, MOST_BYTES / rowBytes / STRIP) * STRIP);
        int across = (width + shrink - 1) / shrink;
        int down = (height + shrink - 1) / shrink;
        Dimension size = orientation.turned(across, down);
        BufferedImage image = null;
        for (int top = 0; top < height; top += rows) {
            ImageReadParam part = reader.getDefaultReadParam();
            part.setSourceRegion(new Rectangle(0, top, width, Math.min(rows, height - top)));
            BufferedImage band = reader.read(0, part);
            image = image != null ? image : OwnPicture.blankLike(band, size.width, size.height);
            Graphics2D g = image.createGraphics();
            g.transform(orientation.transform(across, down));
            for (int y = 0; y < band.getHeight(); y += STRIP) {
                BufferedImage strip = inTrueTones(band.getSubimage(0, y, width, Math.min(STRIP, band.getHeight() - y)));
                for (int left = shrink; left > 1; left /= 2) {
                    strip = OwnPicture.halved(strip);
                }
                g.drawImage(strip, 0, (top + y) / shrink, null);
            }
            g.dispose();
        }
        return Objects.requireNonNull(image);
    }
}
