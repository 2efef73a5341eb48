package koban.format.tiled;

import com.github.luben.zstd.ZstdInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;
import koban.format.UnreadableMapException;
import koban.format.text.Numbers;
import koban.format.text.Words;
import koban.geometry.Area;
import koban.geometry.Pos;

/** Unpacks tile layers in any of Tiled's encodings, and never more than their stated size. */
final class LayerData {
    /** Twelve layers of the largest map. */
    private static final long MOST_CELLS = 48L << 20;

    private static final int FARTHEST = 1 << 29;

    /** A rectangle of a layer, with 0 for an empty cell. */
    @SuppressWarnings("ArrayRecordComponent") // Millions of cells, never compared.
    record Patch(Area area, int[] gids) {
        int gid(int x, int y) {
            return flippedGid(x, y) & Gids.WITHOUT_FLIPS;
        }

        int flippedGid(int x, int y) {
            return gids[(y - area.y()) * area.width() + x - area.x()];
        }
    }

    private long cells;

    /** A whole layer, or the chunks of an infinite one, moved by so many cells. */
    List<Patch> read(Element layer, Element map, Pos shift) throws UnreadableMapException {
        Element child = layer.child("data");
        Element data = child == null ? layer : child;
        List<Patch> patches = new ArrayList<>();
        for (Element chunk : data.all("chunk")) {
            patches.add(patch(chunk, data, areaOf(chunk, map, shift)));
        }
        if (patches.isEmpty() && (data.gids != null || !data.text.isBlank())) {
            patches.add(patch(data, data, areaOf(layer, map, shift)));
        }
        return patches;
    }

    private Area areaOf(Element holder, Element map, Pos shift) throws UnreadableMapException {
        int width = holder.whole("width", map.whole("width", 0));
        int height = holder.whole("height", map.whole("height", 0));
        TiledMap.requireSize(holder, "this layer", width, height);
        cells += (long) width * height;
        if (cells > MOST_CELLS) {
            throw holder.fault("the layers hold more than the limit of " + Numbers.grouped(MOST_CELLS)
                    + " cells in all; merge or remove some in Tiled");
        }
        double x = holder.number("x", 0) + shift.x();
        double y = holder.number("y", 0) + shift.y();
        if (Math.max(Math.abs(x), Math.abs(y)) > FARTHEST) {
            throw holder.fault("these tiles lie too far from the map's origin");
        }
        return new Area((int) x, (int) y, width, height);
    }

    private static Patch patch(Element holder, Element data, Area area) throws UnreadableMapException {
        int count = area.width() * area.height();
        String encoding = data.get("encoding", "csv");
        int[] gids;
        if (holder.gids != null) {
            gids = holder.gids.toArray();
        } else if (encoding.equals("csv")) {
            gids = separated(holder);
        } else if (encoding.equals("base64")) {
            gids = unpacked(holder, data.get("compression", ""), count);
        } else {
            throw data.fault("Koban does not know the encoding " + Words.quoted(encoding) + "; save the map as CSV");
        }
        if (gids.length != count) {
            throw holder.fault("this layer holds " + (gids.length > count ? "more" : "fewer") + " tiles than its "
                    + area.width() + " by " + area.height() + "; save the map again in Tiled");
        }
        holder.gids = null;
        holder.text = "";
        return new Patch(area, gids);
    }

    private static int[] separated(Element holder) throws UnreadableMapException {
        String text = holder.text;
        Gids gids = new Gids(holder);
        int start = 0;
        for (int at = 0; at <= text.length(); at++) {
            if (at == text.length() || text.charAt(at) == ',' || text.charAt(at) <= ' ') {
                if (at > start) {
                    gids.add(text, start, at);
                }
                start = at + 1;
            }
        }
        return gids.toArray();
    }

    /** One tile more than expected is enough to tell that there are too many. */
    private static int[] unpacked(Element holder, String compression, int count) throws UnreadableMapException {
        try (InputStream in = unpacking(holder, compression)) {
            byte[] bytes = in.readNBytes((count + 1) * Integer.BYTES);
            int[] gids = new int[bytes.length / Integer.BYTES];
            ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(gids);
            return gids;
        } catch (IOException | IllegalArgumentException e) {
            throw holder.fault("this layer's packed tiles are damaged; save the map again in Tiled");
        } catch (LinkageError e) {
            throw holder.fault(
                    "zstd cannot be unpacked on this system; save the map in Tiled with another layer format");
        }
    }

    private static InputStream unpacking(Element holder, String compression)
            throws IOException, UnreadableMapException {
        InputStream packed = new ByteArrayInputStream(Base64.getMimeDecoder().decode(holder.text));
        return switch (compression) {
            case "" -> packed;
            case "gzip" -> new GZIPInputStream(packed);
            case "zlib" -> new InflaterInputStream(packed);
            case "zstd" -> new ZstdInputStream(packed);
            default ->
                throw holder.fault("Koban does not know the compression " + Words.quoted(compression)
                        + "; save the map with zlib");
        };
    }
}
