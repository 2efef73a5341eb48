package koban.map;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import koban.geometry.Area;
import koban.geometry.Pos;
import org.jspecify.annotations.Nullable;

/** The features of a map, chunked and shared between copies as {@link Cells} are. */
final class FeatureCells {
    private static final @Nullable Feature[] NONE = new Feature[Cells.CHUNK * Cells.CHUNK];

    private final @Nullable Feature[][][] rows;

    /** Of the features that have a picture, which are few. */
    private SortedMap<Pos, FeatureArt> arts;

    private FeatureCells(@Nullable Feature[][][] rows, SortedMap<Pos, FeatureArt> arts) {
        this.rows = rows;
        this.arts = arts;
    }

    static FeatureCells empty(int width, int height) {
        @Nullable Feature[][] row = new Feature[Cells.chunksFor(width)][];
        Arrays.fill(row, NONE);
        @Nullable Feature[][][] rows = new Feature[Cells.chunksFor(height)][][];
        Arrays.fill(rows, row);
        return new FeatureCells(rows, new TreeMap<>());
    }

    @Nullable
    Feature get(int x, int y) {
        return rows[y >> Cells.SHIFT][x >> Cells.SHIFT][Cells.slot(x, y)];
    }

    FeatureArt art(int x, int y) {
        return arts.getOrDefault(new Pos(x, y), FeatureArt.BUILT_IN);
    }

    /** In reading order. */
    Stream<FeatureArt> arts() {
        return arts.values().stream().distinct();
    }

    boolean sameArts(FeatureCells other) {
        return arts.equals(other.arts);
    }

    /** As {@link #set}. */
    @SuppressWarnings("ReferenceEquality")
    void setArt(FeatureCells base, Pos at, FeatureArt art) {
        if (!art.equals(art(at.x(), at.y()))) {
            arts = arts == base.arts ? new TreeMap<>(arts) : arts;
            arts.compute(at, (tile, old) -> art.equals(FeatureArt.BUILT_IN) ? null : art);
        }
    }

    /** The features of an area that lies on the map, in reading order. */
    List<Placed> within(Area area) {
        List<Placed> found = new ArrayList<>();
        for (int y = area.y(); y < area.bottom(); y++) {
            for (int x = area.x(); x < area.right(); x++) {
                @Nullable Feature[] chunk = rows[y >> Cells.SHIFT][x >> Cells.SHIFT];
                Feature feature = chunk[Cells.slot(x, y)];
                if (feature != null) {
                    found.add(new Placed(new Pos(x, y), feature, art(x, y)));
                } else if (chunk == NONE) {
                    x |= Cells.CHUNK - 1;
                }
            }
        }
        return found;
    }

    boolean sameChunk(FeatureCells other, int column, int row) {
        return Arrays.equals(rows[row][column], other.rows[row][column]);
    }

    FeatureCells fork() {
        return new FeatureCells(rows.clone(), arts);
    }

    /** Changes a fork of {@code base}, first copying whatever the two still share. */
    void set(FeatureCells base, int x, int y, @Nullable Feature feature) {
        int row = y >> Cells.SHIFT;
        int column = x >> Cells.SHIFT;
        if (rows[row] == base.rows[row]) {
            rows[row] = rows[row].clone();
        }
        if (rows[row][column] == base.rows[row][column]) {
            rows[row][column] = rows[row][column].clone();
        }
        rows[row][column][Cells.slot(x, y)] = feature;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof FeatureCells cells && Arrays.deepEquals(rows, cells.rows) && sameArts(cells);
    }

    @Override
    public int hashCode() {
        return Arrays.deepHashCode(rows);
    }
}
